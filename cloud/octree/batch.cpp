#include "cloud/octree/batch.h"

#include <sys/mman.h>

#include <numeric>

#include "cloud/octree/sort_keys.h"

namespace lucerna::cloud::octree {
namespace {

constexpr Key indexMask = (Key{1} << indexBits) - 1;
/// Records are copied in whole strides, so buffers have this much to spare.
constexpr std::size_t copyStride = 48;
constexpr std::size_t gatherBytes = 512 << 10;

/// Untouched memory in huge pages, which spare the gathering most of its address lookups.
void* allocate(std::size_t bytes) {
  constexpr std::size_t hugePage = 2 << 20;
  bytes = (bytes / hugePage + 1) * hugePage;
  void* memory = std::aligned_alloc(hugePage, bytes);
  if (memory == nullptr) throw std::bad_alloc();
  ::madvise(memory, bytes, MADV_HUGEPAGE);
  return memory;
}

constexpr auto spreadSeven = [] {
  std::array<std::uint32_t, 128> table{};
  for (std::uint32_t value = 0; value < table.size(); ++value) {
    table[value] = static_cast<std::uint32_t>(spreadBits(value));
  }
  return table;
}();

/// The Morton code of the seven bits of each coordinate from `shift` up.
Key sevenLevels(GridPosition cell, int shift) {
  return spreadSeven[cell.x >> shift & 127] << 2 | spreadSeven[cell.y >> shift & 127] << 1 |
         spreadSeven[cell.z >> shift & 127];
}

}  // namespace

Batch::Batch(std::size_t recordSize, std::size_t bytes)
    : recordSize_(recordSize),
      capacity_(std::clamp<std::size_t>(bytes / (recordSize + 2 * sizeof(Key)), 1, indexMask + 1)),
      records_(static_cast<std::byte*>(allocate(capacity_ * recordSize + copyStride))),
      keys_(static_cast<Key*>(allocate(capacity_ * sizeof(Key)))),
      scratch_(static_cast<Key*>(allocate(capacity_ * sizeof(Key)))) {}

std::span<std::byte> Batch::extend(std::size_t points) {
  size_ += points;
  return {&records_[(size_ - points) * recordSize_], points * recordSize_};
}

std::span<Key> Batch::sort(const Grid& grid, int level, int levels) {
  const std::span keys(keys_.get(), size_);
  std::iota(keys.begin(), keys.end(), Key{0});
  sortAgain(keys, grid, level, levels);
  return keys;
}

void Batch::sortAgain(std::span<Key> keys, const Grid& grid, int level, int levels) const {
  const std::byte* records = records_.get();
  const std::size_t recordSize = recordSize_;
  for (Key& key : keys) {
    const Key index = key & indexMask;
    const GridPosition inRoot = grid.cell(positionOf(records + index * recordSize));
    const GridPosition cell{inRoot.x << level, inRoot.y << level, inRoot.z << level};
    key = sevenLevels(cell, gridLevels - 7) << cellShift(7) | index;
    if (levels > 7) key |= sevenLevels(cell, gridLevels - 14) << cellShift(14);
  }
  sortKeys(keys, scratch_.get(), 3 * levels);
}

void Batch::gather(std::span<const Key> keys, const RecordSink& sink) {
  constexpr std::size_t lookAhead = 24;
  gathered_.resize(gatherBytes + copyStride);
  const std::byte* records = records_.get();
  const std::size_t recordSize = recordSize_;
  const std::size_t piece = gatherBytes / recordSize;
  for (std::size_t first = 0; first < keys.size(); first += piece) {
    std::byte* to = gathered_.data();
    for (std::size_t i = first, end = std::min(first + piece, keys.size()); i < end; ++i, to += recordSize) {
      const std::byte* later =
          records + (keys[std::min(i + lookAhead, keys.size() - 1)] & indexMask) * recordSize;
      __builtin_prefetch(later);
      __builtin_prefetch(later + copyStride - 1);
      const std::byte* from = records + (keys[i] & indexMask) * recordSize;
      std::memcpy(to, from, copyStride);
      if (recordSize > copyStride) std::memcpy(to + copyStride, from + copyStride, recordSize - copyStride);
    }
    sink({gathered_.data(), to});
  }
}

}  // namespace lucerna::cloud::octree
