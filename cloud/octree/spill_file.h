#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "core/file.h"

namespace lucerna::cloud::octree {

/// A nameless file that one thread writes, and of which any threads then read each byte once. Its space is
/// freed as they go, so the scan grows into the same disk and the same page cache.
class SpillFile {
public:
  explicit SpillFile(const std::filesystem::path& folder);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  void append(std::span<const std::byte> bytes);
  /// Fills `bytes`, which cannot be read again.
  void take(std::uint64_t offset, std::span<std::byte> bytes);

private:
  void freeSegments(const std::stop_token& stop);

  File file_;
  std::uint64_t size_ = 0;
  std::vector<std::uint64_t> takenBytes_;  ///< Of each segment.
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::uint64_t> spentSegments_;
  std::jthread freer_;  ///< Freeing waits for the disk, which the readers should not.
};

}  // namespace lucerna::cloud::octree
