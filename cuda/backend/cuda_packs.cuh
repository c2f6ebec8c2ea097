#pragma once

#define LUCERNA_HERE cuda_packs
#ifdef __CUDA_ARCH__
#define LUCERNA_UNROLL _Pragma("unroll")
#else
#define LUCERNA_UNROLL
#endif

// nvcc also compiles each of these for the host, where none is called.
#ifdef __CUDA_ARCH__
#define LUCERNA_ON_DEVICE(value) value
#else
#define LUCERNA_ON_DEVICE(value) \
  {                              \
  }
#endif

namespace lucerna::cuda {
inline namespace LUCERNA_HERE {

constexpr unsigned packsPerBlock = 4;
constexpr unsigned allLanes = ~0U;

template <class Body>
__global__ __launch_bounds__(packLanes* packsPerBlock) void forEachPackKernel(
    std::size_t count, const __grid_constant__ Body body) {
  const std::size_t pack = std::size_t{blockIdx.x} * packsPerBlock + threadIdx.y;
  if (pack < count) body(pack);
}

template <class Body>
void forEachPack(OnCuda /*on*/, std::size_t count, Body body) {
  if (count == 0) return;
  const auto blocks = static_cast<unsigned>((count + packsPerBlock - 1) / packsPerBlock);
  forEachPackKernel<<<blocks, dim3(packLanes, packsPerBlock)>>>(count, body);
  check(cudaGetLastError());
}

template <class T>
struct PerLane {
  T value;

  LUCERNA_PORTABLE T& operator[](int /*lane*/) { return value; }
  LUCERNA_PORTABLE const T& operator[](int /*lane*/) const { return value; }
};

LUCERNA_PORTABLE inline int thisLane() {
  return LUCERNA_ON_DEVICE(threadIdx.x);
}

template <class Body>
LUCERNA_PORTABLE void eachLane(Body body) {
  body(thisLane());
}

/// Cards before Ampere have no instruction for this.
#if __CUDA_ARCH__ >= 800
#define LUCERNA_OVER_LANES(instruction, step) return instruction(allLanes, value)
#elif defined(__CUDA_ARCH__)
#define LUCERNA_OVER_LANES(instruction, step)                           \
  for (int apart = packLanes / 2; apart > 0; apart /= 2) {              \
    const std::int32_t other = __shfl_xor_sync(allLanes, value, apart); \
    value = step;                                                       \
  }                                                                     \
  return value
#else
#define LUCERNA_OVER_LANES(instruction, step) return value
#endif

template <class ValueOf>
LUCERNA_PORTABLE std::int32_t leastOfLanes(ValueOf valueOf) {
  std::int32_t value = valueOf(thisLane());
  LUCERNA_OVER_LANES(__reduce_min_sync, min(value, other));
}

template <class ValueOf>
LUCERNA_PORTABLE std::int32_t mostOfLanes(ValueOf valueOf) {
  std::int32_t value = valueOf(thisLane());
  LUCERNA_OVER_LANES(__reduce_max_sync, max(value, other));
}

template <class ValueOf>
LUCERNA_PORTABLE std::int32_t sumOfLanes(ValueOf valueOf) {
  std::int32_t value = valueOf(thisLane());
  LUCERNA_OVER_LANES(__reduce_add_sync, value + other);
}

template <class Test>
LUCERNA_PORTABLE bool anyLane([[maybe_unused]] Test test) {
  return LUCERNA_ON_DEVICE(__any_sync(allLanes, test(thisLane())));
}

template <class Body>
LUCERNA_PORTABLE void eachLaneApart(Body body) {
  body(thisLane());
}

LUCERNA_PORTABLE inline int lowestBit([[maybe_unused]] std::uint32_t bits) {
  return LUCERNA_ON_DEVICE(__ffs(bits) - 1);
}

class Board {
public:
  LUCERNA_PORTABLE Board() {
#ifdef __CUDA_ARCH__
    __shared__ __align__(16) float boards[packsPerBlock][3][packLanes];
    x = boards[threadIdx.y][0];
    y = boards[threadIdx.y][1];
    z = boards[threadIdx.y][2];
#endif
  }

  template <class ValuesOf>
  LUCERNA_PORTABLE void pin([[maybe_unused]] ValuesOf valuesOf) {
#ifdef __CUDA_ARCH__
    const auto values = valuesOf(thisLane());
    __syncwarp();
    x[thisLane()] = values.x;
    y[thisLane()] = values.y;
    z[thisLane()] = values.z;
    __syncwarp();
#endif
  }

  float* x;
  float* y;
  float* z;
};

#undef LUCERNA_OVER_LANES
#undef LUCERNA_ON_DEVICE

}  // namespace LUCERNA_HERE
}  // namespace lucerna::cuda
