#pragma once

#include <cstddef>
#include <memory>
#include <string>

namespace lucerna::cuda {

enum class Processor { Cpu, Cuda };
enum class DeviceChoice { Auto, Cpu, Cuda };

/// An OpenGL buffer object that kernels reach in place. Its GL context must be current for every call.
class GlRegistration {
public:
  virtual ~GlRegistration() = default;
  /// Takes the buffer from OpenGL, and returns its address for kernels.
  [[nodiscard]] virtual std::byte* map() = 0;
  virtual void unmap() = 0;
};

/// A processor and its memory. Kernels and copies take effect in the order in which they are called.
class Device {
public:
  /// `Auto` takes CUDA where it runs. `Cuda` throws Error where it does not, with the reason.
  [[nodiscard]] static const Device& choose(DeviceChoice choice);

  virtual ~Device() = default;

  [[nodiscard]] virtual Processor processor() const = 0;
  /// For people: "CUDA (NVIDIA H100)", "CPU (8 threads)".
  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual std::size_t freeBytes() const = 0;

  /// Uninitialised, and aligned for anything.
  [[nodiscard]] virtual void* allocate(std::size_t bytes) const = 0;
  virtual void release(void* memory) const noexcept = 0;
  /// From and to the memory of either processor. Memory of the CPU may be used again as soon as it returns.
  virtual void copy(void* to, const void* from, std::size_t bytes) const = 0;
  virtual void fill(void* memory, std::byte value, std::size_t bytes) const = 0;
  /// Waits for all that was called so far.
  virtual void finish() const = 0;

  /// Null where this device is not the one that the current GL context draws with.
  [[nodiscard]] virtual std::unique_ptr<GlRegistration> registerGlBuffer(unsigned buffer) const = 0;
};

}  // namespace lucerna::cuda
