#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "db/copy_link.h"

namespace lucerna::db {

/// Writes a working copy's edits to its folder, and fills its search index, on a thread of its own, so that
/// nothing waits for either.
class FolderWriter {
public:
  explicit FolderWriter(const Whereabouts& where);

  /// Has that done shortly. Calls in quick succession share one write.
  void schedule();
  /// Writes the folder now, on the caller's thread and link. Throws Error, or what `onPiece` throws.
  void write(CopyLink& link, const std::function<void()>& onPiece);
  /// Ends the thread, which breaks off its work.
  void stop() { thread_ = {}; }

  [[nodiscard]] bool hasWritten() const { return written_; }
  /// Why the last write failed, if it did.
  [[nodiscard]] std::optional<std::string> failure() const;

private:
  void work(const std::stop_token& stop, CopyLink link);

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  bool scheduled_ = false;
  std::atomic<bool> written_ = false;
  std::optional<std::string> failure_;
  std::jthread thread_;
};

}  // namespace lucerna::db
