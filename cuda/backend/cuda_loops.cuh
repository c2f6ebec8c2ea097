#pragma once

#include <cuda_runtime.h>

#include <cstddef>
#include <cstdint>

#include "cuda/depth_key.h"
#include "cuda/on.h"

namespace lucerna::cuda {

using Here = OnCuda;
/// Four positions are three loads of 16 bytes.
constexpr int lanes = 4;

/// Throws Error unless the call succeeded.
void check(cudaError_t status);

template <class Body>
__global__ void forEachKernel(std::size_t count, const __grid_constant__ Body body) {
  const std::size_t index = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (index < count) body(index);
}

template <class Body>
void forEach(OnCuda /*on*/, std::size_t count, Body body) {
  if (count == 0) return;
  constexpr unsigned threads = 256;
  forEachKernel<<<static_cast<unsigned>((count + threads - 1) / threads), threads>>>(count, body);
  check(cudaGetLastError());
}

template <class Body>
__global__ void forEachPixelKernel(int width, int height, const __grid_constant__ Body body) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) body(x, y);
}

template <class Body>
void forEachPixel(OnCuda /*on*/, int width, int height, Body body) {
  const dim3 tile(32, 8);
  const dim3 tiles((width + tile.x - 1) / tile.x, (height + tile.y - 1) / tile.y);
  forEachPixelKernel<<<tiles, tile>>>(width, height, body);
  check(cudaGetLastError());
}

template <class Body>
void forEachPixelApart(OnCuda on, int width, int height, int /*reach*/, Body body) {
  forEachPixel(on, width, height, body);
}

constexpr int runLength = 1;

template <class DepthAt>
__host__ __device__ void lowerRun(DepthKey* slots, std::uint32_t index, DepthAt depthAt) {
#ifdef __CUDA_ARCH__
  const DepthKey key = depthKey(depthAt(0.0F), index);
  if (key < *slots) atomicMin(reinterpret_cast<unsigned long long*>(slots), key);
#endif
}

/// Other warps hide the wait.
template <class T>
__host__ __device__ void prefetch(const T* /*array*/, DepthKey /*key*/) {}

}  // namespace lucerna::cuda
