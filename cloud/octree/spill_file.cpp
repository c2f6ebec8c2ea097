#include "cloud/octree/spill_file.h"

#include <fcntl.h>

#include <atomic>
#include <functional>

namespace lucerna::cloud::octree {
namespace {

constexpr std::uint64_t segmentBytes = 2 << 20;

}  // namespace

SpillFile::SpillFile(const std::filesystem::path& folder)
    : file_(folder / "unsorted points", File::Mode::Create),
      freer_(std::bind_front(&SpillFile::freeSegments, this)) {
  std::filesystem::remove(file_.path());  // It lives on until it is closed.
}

void SpillFile::append(std::span<const std::byte> bytes) {
  file_.write(size_, bytes);
  size_ += bytes.size();
  takenBytes_.resize(size_ / segmentBytes + 1);
}

void SpillFile::take(std::uint64_t offset, std::span<std::byte> bytes) {
  file_.read(offset, bytes);
  for (const std::uint64_t end = offset + bytes.size(); offset < end;) {
    const std::uint64_t segment = offset / segmentBytes;
    const std::uint64_t count = std::min(end, (segment + 1) * segmentBytes) - offset;
    offset += count;
    const std::uint64_t taken = std::atomic_ref(takenBytes_[segment]) += count;
    if (taken < segmentBytes) continue;
    const std::scoped_lock lock(mutex_);
    spentSegments_.push_back(segment);
    changed_.notify_one();
  }
}

void SpillFile::freeSegments(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return !spentSegments_.empty(); }) && !stop.stop_requested()) {
    const auto offset = static_cast<off_t>(spentSegments_.front() * segmentBytes);
    spentSegments_.pop_front();
    lock.unlock();
    // A file system without holes refuses, and keeps the space until the end.
    ::fallocate(file_.descriptor(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, offset, segmentBytes);
    lock.lock();
  }
}

}  // namespace lucerna::cloud::octree
