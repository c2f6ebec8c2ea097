#include "render/gl/shared_buffer.h"

#include "core/error.h"

namespace lucerna::render {

SharedBuffer::SharedBuffer(const cuda::Device& device, std::size_t bytes) : device_(device), size_(bytes) {
  if (device.processor() == cuda::Processor::Cuda) {
    allocateGlBuffer();
    registration_ = device.registerGlBuffer(buffer_);
    if (registration_) return;
    gl_.glDeleteBuffers(1, &buffer_);
    buffer_ = 0;
  }
  own_ = {device, bytes};  // OpenGL gets its copy when it first asks, which for splatted points is never.
}

SharedBuffer::~SharedBuffer() {
  registration_.reset();
  gl_.glDeleteBuffers(1, &buffer_);
}

std::byte* SharedBuffer::bytes() {
  if (!registration_) return own_.data();
  if (mapped_ == nullptr) mapped_ = registration_->map();
  return mapped_;
}

void SharedBuffer::written(std::size_t offset, std::size_t count) {
  if (registration_) return;
  if (uncopied_.empty() ||
      (buffer_ != 0 && (offset < uncopied_.back().first || offset > uncopied_.back().second)))
    uncopied_.emplace_back(offset, offset);
  auto& [begin, end] = uncopied_.back();
  begin = std::min(begin, offset);
  end = std::max(end, offset + count);
}

GLuint SharedBuffer::forGl() {
  if (std::exchange(mapped_, nullptr) != nullptr) registration_->unmap();
  if (buffer_ == 0) allocateGlBuffer();
  for (const auto& [begin, end] : std::exchange(uncopied_, {})) copyToGl(begin, end);
  return buffer_;
}

void SharedBuffer::allocateGlBuffer() {
  gl_.glGenBuffers(1, &buffer_);
  gl_.glBindBuffer(GL_COPY_WRITE_BUFFER, buffer_);
  gl_.glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(size_), nullptr, GL_DYNAMIC_DRAW);
  if (gl_.glGetError() == GL_OUT_OF_MEMORY) {
    throw Error("The graphics card has no room for {} MB. Start Lucerna with a lower --memory.", size_ >> 20);
  }
}

void SharedBuffer::copyToGl(std::size_t begin, std::size_t end) {
  std::span<const std::byte> changed = own_.span().subspan(begin, end - begin);
  std::vector<std::byte> downloaded;
  if (device_.processor() != cuda::Processor::Cpu) changed = downloaded = cuda::download(device_, changed);
  gl_.glBindBuffer(GL_COPY_WRITE_BUFFER, buffer_);
  gl_.glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(begin), std::ssize(changed),
                      changed.data());
}

StorageFactory sharedStorage(const cuda::Device& device) {
  return [&device](std::size_t bytes) { return std::make_unique<SharedBuffer>(device, bytes); };
}

}  // namespace lucerna::render
