#include "core/pending_path.h"

#include <fcntl.h>

#include <cstdio>

#include "core/error.h"

namespace lucerna {
namespace {

namespace fs = std::filesystem;

Error cannotCreate(const fs::path& target, std::error_code cause) {
  return Error("Cannot create '{}': {}. Choose another place.", target.string(), cause.message());
}

/// The target without links or a final slash. Throws if it is taken.
fs::path available(const fs::path& target, PendingPath::IfExists ifExists) {
  std::error_code failure;
  fs::path resolved = fs::weakly_canonical(fs::absolute(target, failure), failure);
  if (failure) throw cannotCreate(target, failure);
  if (!resolved.has_filename()) resolved = resolved.parent_path();
  const bool free = !fs::exists(resolved) || (fs::is_directory(resolved) && fs::is_empty(resolved));
  if (free || ifExists == PendingPath::IfExists::Replace) return resolved;
  throw Error(
      "'{}' exists already. Choose another name, remove it first, or give --overwrite if the command has "
      "that.",
      resolved.string());
}

}  // namespace

PendingPath::PendingPath(const fs::path& target, IfExists ifExists)
    : target_(available(target, ifExists)),
      ifExists_(ifExists),
      folder_(target_.parent_path()),
      pending_(folder_.path() / target_.filename()) {}

void PendingPath::commit() {
  available(target_, ifExists_);
  // A plain rename cannot replace a folder with contents. After the exchange, it goes with our folder.
  const bool exchange = fs::is_directory(pending_) && fs::is_directory(target_) && !fs::is_empty(target_);
  const unsigned flags = exchange ? RENAME_EXCHANGE : 0;
  if (::renameat2(AT_FDCWD, pending_.c_str(), AT_FDCWD, target_.c_str(), flags) != 0) {
    throw cannotCreate(target_, {errno, std::generic_category()});
  }
}

}  // namespace lucerna
