#include "core/pending_path.h"

#include <fcntl.h>

#include <cstdio>

#include "core/error.h"
#include "core/id.h"

namespace lucerna {
namespace fs = std::filesystem;

PendingPath::PendingPath(const fs::path& target, IfExists ifExists)
    : target_(fs::weakly_canonical(fs::absolute(target))), ifExists_(ifExists) {
  if (!target_.has_filename()) target_ = target_.parent_path();
  refuseIfTaken();
  std::error_code failure;
  fs::create_directories(target_.parent_path(), failure);
  if (failure)
    throw Error("Cannot create '{}': {}. Choose another place.", target.string(), failure.message());
  pending_ = target_.parent_path() / (".partial-" + Uuid::random().text());
}

PendingPath::~PendingPath() {
  std::error_code ignored;
  fs::remove_all(pending_, ignored);
}

void PendingPath::commit() {
  refuseIfTaken();
  // A plain rename cannot replace a folder with contents. After the exchange, the destructor removes it.
  const bool exchange = fs::is_directory(pending_) && fs::is_directory(target_) && !fs::is_empty(target_);
  if (::renameat2(AT_FDCWD, pending_.c_str(), AT_FDCWD, target_.c_str(), exchange ? RENAME_EXCHANGE : 0) !=
      0) {
    throw Error("Cannot create '{}': {}. Choose another place.", target_.string(),
                std::generic_category().message(errno));
  }
}

void PendingPath::refuseIfTaken() const {
  if (ifExists_ == IfExists::Replace || !fs::exists(target_)) return;
  if (fs::is_directory(target_) && fs::is_empty(target_)) return;
  throw Error("'{}' exists already. Choose another name, or remove it first.", target_.string());
}

}  // namespace lucerna
