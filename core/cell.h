#pragma once

#include <cstddef>
#include <cstdint>

#include "core/morton.h"

namespace lucerna {

/// A cube of a linear octree: the run of 8^n Morton codes from `begin()` up to `end()`.
/// The key is begin + end, so its lowest set bit is the length, and disjoint cells sort by it.
struct Cell {
  std::uint64_t key;

  [[nodiscard]] LUCERNA_PORTABLE static constexpr Cell at(MortonCode begin, std::uint64_t length) {
    return {2 * begin + length};
  }
  [[nodiscard]] LUCERNA_PORTABLE constexpr std::uint64_t length() const { return key & (~key + 1); }
  [[nodiscard]] LUCERNA_PORTABLE constexpr MortonCode begin() const { return (key - length()) / 2; }
  [[nodiscard]] LUCERNA_PORTABLE constexpr MortonCode end() const { return begin() + length(); }

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// One past the last Morton code.
inline constexpr MortonCode mortonEnd = MortonCode{1} << (3 * mortonLevels);

/// The longest cell that starts at `begin` and stops at or before `end`.
[[nodiscard]] LUCERNA_PORTABLE constexpr Cell largestCell(MortonCode begin, MortonCode end) {
  std::uint64_t length = 1;
  while (length < mortonEnd && (begin & (8 * length - 1)) == 0 && 8 * length <= end - begin) length *= 8;
  return Cell::at(begin, length);
}

/// Sorted, disjoint cells that somebody else owns, in the memory of either processor.
struct CellsView {
  const Cell* cells = nullptr;
  std::size_t count = 0;

  /// A cell, or the gap between two.
  struct Stretch {
    MortonCode begin;
    MortonCode end;
    bool selected;

    [[nodiscard]] LUCERNA_PORTABLE bool covers(MortonCode code) const { return code - begin < end - begin; }
  };

  /// The stretch that covers `code`. Codes past the last are in no cell.
  [[nodiscard]] LUCERNA_PORTABLE Stretch stretchAt(MortonCode code) const {
    if (code >= mortonEnd) return {mortonEnd, ~MortonCode{0}, false};
    const std::uint64_t key = Cell::at(code, 1).key;
    std::size_t next = 0;  // Ends at the first cell whose key is not below ours.
    for (std::size_t left = count; left > 0; left /= 2) {
      next += cells[next + left / 2].key < key ? left - left / 2 : 0;
    }
    const MortonCode gapBegin = next > 0 ? cells[next - 1].end() : 0;
    const MortonCode gapEnd = next < count ? cells[next].begin() : mortonEnd;
    if (code < gapBegin) return {cells[next - 1].begin(), gapBegin, true};
    if (code >= gapEnd) return {gapEnd, cells[next].end(), true};
    return {gapBegin, gapEnd, false};
  }

  [[nodiscard]] LUCERNA_PORTABLE bool contains(MortonCode code) const { return stretchAt(code).selected; }
};

}  // namespace lucerna
