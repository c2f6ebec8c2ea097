#pragma once

/// Marks a function or lambda that runs on the CPU and, compiled by nvcc, on the GPU.
#ifdef __CUDACC__
#define LUCERNA_PORTABLE __host__ __device__
#else
#define LUCERNA_PORTABLE
#endif
