#pragma once

#include <vector>

#include "cuda/buffer.h"
#include "render/gl/gl.h"
#include "render/points/storage.h"

namespace lucerna::render {

/// A vertex buffer object that kernels work on. Where CUDA and OpenGL share a card it is mapped into CUDA,
/// and nothing is copied. On the CPU, or with OpenGL on another card, kernels work on memory of their own,
/// and what they changed is copied when OpenGL asks. The GL context must be current for every call.
class SharedBuffer final : public Storage {
public:
  SharedBuffer(const cuda::Device& device, std::size_t bytes);
  ~SharedBuffer() override;

  /// For storage that `sharedStorage` made.
  [[nodiscard]] static SharedBuffer& of(Storage& storage) { return dynamic_cast<SharedBuffer&>(storage); }

  [[nodiscard]] bool isMappedIntoCuda() const { return registration_ != nullptr; }
  [[nodiscard]] std::byte* bytes() override;
  void written(std::size_t offset, std::size_t count) override;
  /// Hands the contents to OpenGL, and returns the buffer's name.
  [[nodiscard]] GLuint forGl();

private:
  void allocateGlBuffer();
  void copyToGl(std::size_t begin, std::size_t end);

  Gl& gl_ = currentGl();
  const cuda::Device& device_;
  std::size_t size_;
  GLuint buffer_ = 0;

  std::unique_ptr<cuda::GlRegistration> registration_;
  std::byte* mapped_ = nullptr;

  cuda::Buffer<std::byte> own_;
  std::vector<std::pair<std::size_t, std::size_t>> uncopied_;
};

[[nodiscard]] StorageFactory sharedStorage(const cuda::Device& device);

}  // namespace lucerna::render
