#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "db/copy_link.h"

namespace lucerna::db {

/// Writes a working copy's edits to its folder on a thread of its own, so that no edit waits for that.
class FolderWriter {
public:
  FolderWriter(const PrivateServer& server, const Uuid& copy);

  /// Has the folder written shortly. Calls in quick succession share one write.
  void schedule();
  /// Writes the folder now, on the caller's thread and link. Throws Error.
  void write(CopyLink& link);
  /// Why the last write failed, if it did.
  [[nodiscard]] std::optional<std::string> failure() const;

private:
  void work(const std::stop_token& stop, CopyLink link);

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  bool scheduled_ = false;
  std::optional<std::string> failure_;
  std::jthread thread_;
};

}  // namespace lucerna::db
