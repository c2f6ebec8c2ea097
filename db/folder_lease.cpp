#include "db/folder_lease.h"

#include <sys/file.h>
#include <unistd.h>

#include "core/error.h"

namespace lucerna::db {
namespace {

/// Returns the cause of a failure, or 0.
int lockFolder(const File& folder, int operation) {
  return TEMP_FAILURE_RETRY(::flock(folder.descriptor(), operation)) == 0 ? 0 : errno;
}

}  // namespace

FolderLease::FolderLease(const std::filesystem::path& folder) : folder_(folder, File::Mode::Read) {
  lockFolder(folder_, LOCK_SH);
}

FolderLease::Exclusive::Exclusive(const FolderLease& lease)
    : folder_(lease.folder_), failure_(lockFolder(folder_, LOCK_EX | LOCK_NB)) {}

FolderLease::Exclusive::~Exclusive() {
  lockFolder(folder_, LOCK_SH);  // A failed attempt gives it up too.
}

void FolderLease::Exclusive::require() const {
  if (failure_ == EWOULDBLOCK)
    throw Error("'{}' is open in another window or program. Close it there first.", folder_.path().string());
}

}  // namespace lucerna::db
