#include <cuda_gl_interop.h>

#include "cuda/backend/backends.h"
#include "cuda/executor.h"

namespace lucerna::cuda {
namespace {

__global__ void probe() {}

class Registration final : public GlRegistration {
public:
  explicit Registration(cudaGraphicsResource_t resource) : resource_(resource) {}
  ~Registration() override {
    if (isMapped_) cudaGraphicsUnmapResources(1, &resource_);
    cudaGraphicsUnregisterResource(resource_);
    cudaGetLastError();  // Nothing can be done about one here, and the next launch would report it.
  }

  std::byte* map() override {
    check(cudaGraphicsMapResources(1, &resource_));
    isMapped_ = true;
    void* address = nullptr;
    std::size_t bytes = 0;
    check(cudaGraphicsResourceGetMappedPointer(&address, &bytes, resource_));
    return static_cast<std::byte*>(address);
  }
  void unmap() override {
    isMapped_ = false;
    check(cudaGraphicsUnmapResources(1, &resource_));
  }

private:
  cudaGraphicsResource_t resource_;
  bool isMapped_ = false;
};

class CudaDevice final : public Device {
public:
  CudaDevice() {
    // Fails without a driver, without a card, and on a card that is too old for our code.
    cudaFuncAttributes attributes;
    if (const cudaError_t status = cudaFuncGetAttributes(&attributes, probe); status != cudaSuccess) {
      throwError(status == cudaErrorInsufficientDriver ? "no recent NVIDIA driver is installed"
                                                       : cudaGetErrorString(status));
    }
    cudaDeviceProp properties;
    check(cudaGetDeviceProperties(&properties, 0));
    // Allocating costs more than most of our kernels, so released memory stays in the pool.
    cudaMemPool_t pool = nullptr;
    check(cudaDeviceGetDefaultMemPool(&pool, 0));
    std::uint64_t keptBytes = std::max<std::uint64_t>(1 << 30, properties.totalGlobalMem / 8);
    check(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &keptBytes));
    name_ = "CUDA (" + std::string(properties.name) + ")";
  }

  Processor processor() const override { return Processor::Cuda; }
  std::string name() const override { return name_; }
  std::size_t freeBytes() const override {
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total));
    return free;
  }

  void* allocate(std::size_t bytes) const override {
    void* memory = nullptr;
    check(cudaMallocAsync(&memory, bytes, nullptr));
    return memory;
  }
  void release(void* memory) const noexcept override { cudaFreeAsync(memory, nullptr); }
  /// With pageable memory on either side, this returns only when that side is done with.
  void copy(void* to, const void* from, std::size_t bytes) const override {
    check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault));
  }
  void fill(void* memory, std::byte value, std::size_t bytes) const override {
    check(cudaMemsetAsync(memory, static_cast<int>(value), bytes));
  }
  void finish() const override { check(cudaStreamSynchronize(nullptr)); }

  std::unique_ptr<GlRegistration> registerGlBuffer(unsigned buffer) const override {
    unsigned devices = 0;
    int drawing = -1;
    cudaGraphicsResource_t resource = nullptr;
    if (cudaGLGetDevices(&devices, &drawing, 1, cudaGLDeviceListAll) == cudaSuccess && drawing == 0 &&
        cudaGraphicsGLRegisterBuffer(&resource, buffer, cudaGraphicsRegisterFlagsNone) == cudaSuccess) {
      return std::make_unique<Registration>(resource);
    }
    cudaGetLastError();  // Or the next launch would report it.
    return nullptr;
  }

private:
  std::string name_;
};

}  // namespace

void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();
  throwError("The graphics card failed: " + std::string(cudaGetErrorString(status)) +
             ". Close other programs that use it, or choose the device 'cpu'.");
}

const Device& cudaDevice() {
  static const CudaDevice device;
  return device;
}

}  // namespace lucerna::cuda
