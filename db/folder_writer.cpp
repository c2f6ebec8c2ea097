#include "db/folder_writer.h"

#include <algorithm>

#include "db/folder_sync.h"
#include "db/search_index.h"

namespace lucerna::db {

FolderWriter::FolderWriter(const Whereabouts& where)
    : thread_([this, where](const std::stop_token& stop) { work(stop, {where, CopyLink::Role::Side}); }) {}

void FolderWriter::schedule() {
  const std::scoped_lock lock(mutex_);
  scheduled_ = true;
  wake_.notify_one();
}

void FolderWriter::write(CopyLink& link, const std::function<void()>& onPiece) {
  const auto note = [this](std::optional<std::string> failure) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::move(failure);
  };
  try {
    if (link.use([&](const WorkingCopy& copy) { return writeFolder(copy, onPiece); })) written_ = true;
    note({});
  } catch (const std::exception& error) {
    note(error.what());
    throw;
  }
}

std::optional<std::string> FolderWriter::failure() const {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

void FolderWriter::work(const std::stop_token& stop, CopyLink link) {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration shortest = std::chrono::milliseconds(200);
  constexpr Clock::duration longest = std::chrono::seconds(5);
  Clock::duration pause = shortest;
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [this] { return scheduled_; })) {
    wake_.wait_for(lock, stop, pause, [] { return false; });
    if (stop.stop_requested()) return;
    scheduled_ = false;
    lock.unlock();
    try {
      const auto start = Clock::now();
      write(link, [&] {
        if (stop.stop_requested()) throw Cancelled();
      });
      pause = std::clamp(4 * (Clock::now() - start), shortest,
                         longest);  // A fifth of a core, for a large project.
      // This gives way to the next write, and goes on after it.
      while (!link.where().team && !stop.stop_requested() && link.use(indexQueuedAndCommit)) {
        const std::scoped_lock peek(mutex_);
        if (scheduled_) break;
      }
    } catch (const std::exception&) {
      pause = longest;
      schedule();
    }
    lock.lock();
  }
}

}  // namespace lucerna::db
