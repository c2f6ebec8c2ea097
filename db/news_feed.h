#pragma once

#include <chrono>

#include "db/copy_link.h"
#include "db/news.h"

namespace lucerna::db {

/// Follows a working copy, and reads only what has changed.
class NewsFeed {
public:
  /// Starts from the present. The first news also has the conflicts since `conflictsSince`, a count of
  /// changes.
  void start(const WorkingCopy& copy, std::int64_t conflictsSince);
  /// The next news is that anything may have changed, with these conflicts.
  void reload(std::vector<std::string> conflicts) {
    reload_ = true;
    conflicts_ = std::move(conflicts);
  }
  /// For an edit of our own, whose announcement may still be on its way.
  void expect() {
    due_ = true;
    nextAttempt_ = {};
    failure_.reset();
  }

  /// While the server cannot be reached there is no news, and it is asked again now and then.
  [[nodiscard]] News next(CopyLink& link);
  /// Why the server could not be reached at the last attempt.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

private:
  std::int64_t seen_ = 0;
  bool reload_ = false;
  bool due_ = false;
  std::vector<std::string> conflicts_;
  std::optional<std::string> failure_;
  std::chrono::steady_clock::time_point nextAttempt_;
};

}  // namespace lucerna::db
