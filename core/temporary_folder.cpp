#include "core/temporary_folder.h"

#include <sys/file.h>

#include <cerrno>

#include "core/error.h"
#include "core/id.h"

namespace lucerna {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = ".partial-";

/// Nothing if the folder has gone, or somebody else holds it.
std::optional<File> lock(const fs::path& folder) {
  try {
    File file(folder, File::Mode::Read);
    if (::flock(file.descriptor(), LOCK_EX | LOCK_NB) == 0) return file;
  } catch (const Error&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  const fs::path folder = parent / (std::string(prefix) + Uuid::random().text());
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) {
    throw Error("Cannot write in '{}': {}. Choose another place.", parent.string(), failure.message());
  }
  lock_.emplace(folder, File::Mode::Read);
  ::flock(lock_->descriptor(), LOCK_EX);  // Where a file system has no locks, nobody can take it either.
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path(), ignored);
}

void TemporaryFolder::removeAbandoned(const fs::path& parent) {
  const std::size_t nameLength = prefix.size() + Uuid().text().size();
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(prefix) || name.size() != nameLength || !entry.is_directory(ignored)) continue;
    // An empty one may be so new that its owner has yet to lock it.
    if (fs::is_empty(entry, ignored)) continue;
    if (const auto held = lock(entry)) fs::remove_all(entry, ignored);
  }
}

}  // namespace lucerna
