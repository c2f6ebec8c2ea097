#pragma once

#include <array>
#include <limits>

/// Types that hold a PerLane differ between the compilers, so they go in an inline namespace of this name.
#define LUCERNA_HERE cpu_packs
/// Before a short loop within a lane.
#define LUCERNA_UNROLL _Pragma("GCC unroll 32")

namespace lucerna::cuda {
inline namespace LUCERNA_HERE {

template <class Body>
void forEachPack(OnCpu /*on*/, std::size_t count, Body body) {
  forRanges(count, 8, [&body](std::size_t begin, std::size_t end) {
    vectorised([=] {
      for (std::size_t pack = begin; pack < end; ++pack) body(pack);
    });
  });
}

template <class T>
struct alignas(64) PerLane : std::array<T, packLanes> {};

/// Unrolled, the loop would no longer become vectors.
template <class Body>
void eachLane(Body body) {
#pragma GCC unroll 2
#pragma GCC ivdep
  for (int lane = 0; lane < packLanes; ++lane) body(lane);
}

template <class ValueOf>
std::int32_t leastOfLanes(ValueOf valueOf) {
  std::int32_t least = std::numeric_limits<std::int32_t>::max();
  eachLane([&](int lane) {
    const std::int32_t value = valueOf(lane);
    least = value < least ? value : least;
  });
  return least;
}

template <class ValueOf>
std::int32_t mostOfLanes(ValueOf valueOf) {
  std::int32_t most = std::numeric_limits<std::int32_t>::min();
  eachLane([&](int lane) {
    const std::int32_t value = valueOf(lane);
    most = value > most ? value : most;
  });
  return most;
}

template <class ValueOf>
std::int32_t sumOfLanes(ValueOf valueOf) {
  std::int32_t sum = 0;
  eachLane([&](int lane) { sum += valueOf(lane); });
  return sum;
}

template <class Test>
bool anyLane(Test test) {
  return sumOfLanes([&](int lane) { return test(lane) ? 1 : 0; }) != 0;
}

template <class Body>
void eachLaneApart(Body body) {
  for (int lane = 0; lane < packLanes; ++lane) body(lane);
}

inline int lowestBit(std::uint32_t bits) {
  return std::countr_zero(bits);
}

class Board {
public:
  template <class ValuesOf>
  void pin(ValuesOf valuesOf) {
    eachLane([&](int lane) {
      const auto values = valuesOf(lane);
      x[lane] = values.x;
      y[lane] = values.y;
      z[lane] = values.z;
    });
  }

  PerLane<float> x;
  PerLane<float> y;
  PerLane<float> z;
};

}  // namespace LUCERNA_HERE
}  // namespace lucerna::cuda
