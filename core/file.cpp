#include "core/file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "core/error.h"

namespace lucerna {

File::File(std::filesystem::path path, Mode mode)
    : path_(std::move(path)),
      descriptor_(::open(path_.c_str(),
                         O_CLOEXEC | (mode == Mode::Read ? O_RDONLY : O_RDWR | O_CREAT | O_TRUNC), 0666)) {
  if (descriptor_ < 0) fail(mode == Mode::Read ? "open" : "create");
}

File::File(File&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

File& File::operator=(File&& other) noexcept {
  path_.swap(other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::uint64_t File::size() const {
  struct stat status{};
  if (::fstat(descriptor_, &status) != 0) fail("read");
  return status.st_size;
}

void File::read(std::uint64_t offset, std::span<std::byte> bytes) const {
  while (!bytes.empty()) {
    const auto count =
        TEMP_FAILURE_RETRY(::pread(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset)));
    if (count < 0) fail("read");
    if (count == 0) throw Error("Cannot read '{}': it ends early. Copy the file again.", path_.string());
    bytes = bytes.subspan(count);
    offset += count;
  }
}

std::string File::text() const {
  std::string contents(size(), '\0');
  read(0, std::as_writable_bytes(std::span(contents)));
  return contents;
}

void File::write(std::uint64_t offset, std::span<const std::byte> bytes) const {
  while (!bytes.empty()) {
    const auto count =
        TEMP_FAILURE_RETRY(::pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset)));
    if (count < 0) fail("write");
    bytes = bytes.subspan(count);
    offset += count;
  }
}

void File::sync() const {
  if (::fsync(descriptor_) != 0) fail("write");
}

void File::fail(std::string_view verb) const {
  const int cause = errno;
  const bool full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
  throw Error("Cannot {} '{}': {}. {}", verb, path_.string(), std::generic_category().message(cause),
              full ? "Free some space, or choose another disk." : "Check the path and its permissions.");
}

}  // namespace lucerna
