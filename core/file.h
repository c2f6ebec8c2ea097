#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace lucerna {

/// An open file that any number of threads read and write at given offsets. Failures throw Error.
class File {
public:
  enum class Mode { Read, Create };

  /// `Create` makes an empty file, to write and read back.
  File(std::filesystem::path path, Mode mode);
  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] std::uint64_t size() const;

  /// Fills all of `bytes`.
  void read(std::uint64_t offset, std::span<std::byte> bytes) const;
  [[nodiscard]] std::string text() const;
  void write(std::uint64_t offset, std::span<const std::byte> bytes) const;
  /// Returns once the contents are on the disk.
  void sync() const;

private:
  [[noreturn]] void fail(std::string_view verb) const;

  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace lucerna
