#pragma once

#include <cstdlib>
#include <memory>

#include "cloud/octree/grid.h"
#include "cloud/point_source.h"

namespace lucerna::cloud::octree {

/// A point of a Batch: its Morton code within some cube, above its index in the batch.
using Key = std::uint64_t;
inline constexpr int keyLevels = 14;
inline constexpr int indexBits = 64 - 3 * keyLevels;

/// The lowest bit of a key that tells its cell `levels` below the keys' cube.
[[nodiscard]] constexpr int cellShift(int levels) {
  return 64 - 3 * levels;
}

/// One thread's records in memory. They stay where they are while their keys are sorted and shared out.
class Batch {
public:
  Batch(std::size_t recordSize, std::size_t bytes);

  [[nodiscard]] std::size_t recordSize() const { return recordSize_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  void clear() { size_ = 0; }
  /// Room for `points` more records, which the caller fills.
  [[nodiscard]] std::span<std::byte> extend(std::size_t points);

  /// The keys of all records, sorted within their cube of that level, by at least their cells `levels` below
  /// it.
  [[nodiscard]] std::span<Key> sort(const Grid& grid, int level, int levels);
  /// Makes and sorts these keys anew, within the smaller cube that they share.
  void sortAgain(std::span<Key> keys, const Grid& grid, int level, int levels) const;
  /// Hands over the records of these keys, in their order.
  void gather(std::span<const Key> keys, const RecordSink& sink);

private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::size_t recordSize_;
  std::size_t capacity_;
  std::size_t size_ = 0;
  std::unique_ptr<std::byte[], Free> records_;
  std::unique_ptr<Key[], Free> keys_;
  std::unique_ptr<Key[], Free> scratch_;
  std::vector<std::byte> gathered_;
};

}  // namespace lucerna::cloud::octree
