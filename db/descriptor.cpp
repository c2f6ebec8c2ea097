#include "db/descriptor.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/error.h"

namespace lucerna::db {
namespace {

[[noreturn]] void fail(std::string_view verb, const std::filesystem::path& path) {
  const std::string cause = std::generic_category().message(errno);
  throw Error("Cannot {} '{}': {}. Set XDG_DATA_HOME to a local folder that you can write.", verb,
              path.string(), cause);
}

}  // namespace

Descriptor::Descriptor(const std::filesystem::path& path, int flags) : path_(path) {
  const int opened = ::open(path.c_str(), flags | O_CLOEXEC, 0600);
  if (opened < 0) fail("open", path);
  number_ = ::fcntl(opened, F_DUPFD_CLOEXEC, lowest);
  ::close(opened);
  if (number_ < 0) fail("open", path);
}

Descriptor::~Descriptor() {
  ::close(number_);
}

bool Descriptor::lock(int operation) const {
  if (TEMP_FAILURE_RETRY(::flock(number_, operation)) == 0) return true;
  if (errno != EWOULDBLOCK) fail("lock", path_);
  return false;
}

}  // namespace lucerna::db
