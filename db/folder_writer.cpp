#include "db/folder_writer.h"

#include "db/folder_sync.h"

namespace lucerna::db {
namespace {

constexpr std::chrono::milliseconds gatheringTime{200};
constexpr std::chrono::milliseconds retryTime{5000};

}  // namespace

FolderWriter::FolderWriter(const PrivateServer& server, const Uuid& copy)
    : thread_([this, &server, copy](const std::stop_token& stop) { work(stop, {server, copy}); }) {}

void FolderWriter::schedule() {
  const std::scoped_lock lock(mutex_);
  scheduled_ = true;
  wake_.notify_one();
}

void FolderWriter::write(CopyLink& link) {
  const auto note = [this](std::optional<std::string> failure) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::move(failure);
  };
  try {
    link.use(writeFolder);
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
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [this] { return scheduled_; })) {
    wake_.wait_for(lock, stop, failure_ ? retryTime : gatheringTime, [] { return false; });
    if (stop.stop_requested()) return;
    scheduled_ = false;
    lock.unlock();
    try {
      write(link);
    } catch (const std::exception&) {
      schedule();
    }
    lock.lock();
  }
}

}  // namespace lucerna::db
