#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "cuda/depth_key.h"
#include "cuda/on.h"

namespace lucerna::cuda {

using Here = OnCpu;
/// Enough to fill the widest vectors a few times.
constexpr int lanes = 64;

/// Calls `body(begin, end)` on all cores, for ranges of about `grain` or more that make up 0 to `count`.
void forRanges(std::size_t count, std::size_t grain,
               const std::function<void(std::size_t, std::size_t)>& body);

#if defined(__x86_64__)
template <class Loop>
[[gnu::target("avx512f,avx512dq,avx512bw,avx512vl,fma,bmi,bmi2"), gnu::flatten]] void withAvx512(Loop loop) {
  loop();
}

template <class Loop>
[[gnu::target("avx2,fma,bmi,bmi2"), gnu::flatten]] void withAvx2(Loop loop) {
  loop();
}
#endif

/// Runs a copy of `loop` that was compiled for the widest vectors of this CPU.
template <class Loop>
void vectorised(const Loop& loop) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512vl")) return withAvx512(loop);
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return withAvx2(loop);
#endif
  loop();
}

template <class Body>
void forEach(OnCpu /*on*/, std::size_t count, Body body) {
  forRanges(count, 128, [&body](std::size_t begin, std::size_t end) {
    vectorised([=] {
      for (std::size_t index = begin; index < end; ++index) body(index);
    });
  });
}

template <class Body>
void forEachPixel(OnCpu /*on*/, int width, int height, Body body) {
  forRanges(height, 16, [&body, width](std::size_t begin, std::size_t end) {
    vectorised([=] {
      for (int y = static_cast<int>(begin); y < static_cast<int>(end); ++y) {
#pragma GCC ivdep
        for (int x = 0; x < width; ++x) body(x, y);
      }
    });
  });
}

/// Tiles that run at once have a tile between them, so their writes need not be atomic.
template <class Body>
void forEachPixelApart(OnCpu /*on*/, int width, int height, int reach, Body body) {
  const int side = 2 * reach;
  const int columns = width / (2 * side) + 1;
  const int rows = height / (2 * side) + 1;
  for (int turn = 0; turn < 4; ++turn) {
    forRanges(static_cast<std::size_t>(columns) * rows, 1, [=](std::size_t begin, std::size_t end) {
      vectorised([=] {
        for (auto tile = static_cast<int>(begin); tile < static_cast<int>(end); ++tile) {
          const int left = (tile % columns * 2 + turn % 2) * side;
          const int top = (tile / columns * 2 + turn / 2) * side;
          for (int y = top; y < std::min(top + side, height); ++y) {
            for (int x = left; x < std::min(left + side, width); ++x) body(x, y);
          }
        }
      });
    });
  }
}

constexpr int runLength = 4;

/// Keys of positive depths are in the same order as doubles, whose minimum is one instruction.
template <class DepthAt>
void lowerRun(DepthKey* slots, std::uint32_t index, DepthAt depthAt) {
  using Floats [[gnu::vector_size(16)]] = float;
  using Keys [[gnu::vector_size(16), gnu::aligned(8), gnu::may_alias]] = double;
  const Floats depths = depthAt(Floats{0, 1, 2, 3});
  const auto word = std::bit_cast<float>(index);
  const Floats words{word, word, word, word};
  const auto lowerPair = [](DepthKey* pair, Floats keys) {
    Keys& old = *reinterpret_cast<Keys*>(pair);
    old = reinterpret_cast<Keys>(keys) < old ? reinterpret_cast<Keys>(keys) : old;
  };
  lowerPair(slots, __builtin_shufflevector(words, depths, 0, 4, 1, 5));
  lowerPair(slots + 2, __builtin_shufflevector(words, depths, 2, 6, 3, 7));
}

/// Asking for an address that does not exist would cost more than it saves.
template <class T>
void prefetch(const T* array, DepthKey key) {
  __builtin_prefetch(array + (key == noKey ? 0 : indexOf(key)));
}

}  // namespace lucerna::cuda
