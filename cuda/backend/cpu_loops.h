#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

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

}  // namespace lucerna::cuda
