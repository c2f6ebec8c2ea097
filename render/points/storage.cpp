#include "render/points/storage.h"

#include "cuda/buffer.h"

namespace lucerna::render {
namespace {

class DeviceStorage final : public Storage {
public:
  DeviceStorage(const cuda::Device& device, std::size_t bytes) : memory_(device, bytes) {}

  std::byte* bytes() override { return memory_.data(); }
  void written(std::size_t /*offset*/, std::size_t /*count*/) override {}

private:
  cuda::Buffer<std::byte> memory_;
};

}  // namespace

StorageFactory deviceStorage(const cuda::Device& device) {
  return [&device](std::size_t bytes) { return std::make_unique<DeviceStorage>(device, bytes); };
}

}  // namespace lucerna::render
