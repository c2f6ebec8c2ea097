#pragma once

#include "core/colour.h"
#include "cuda/buffer.h"
#include "plugins/api/field_values.h"
#include "plugins/api/grid.h"

namespace lucerna::plugins {

/// Some points of a scan, on a grid and in the CPU's memory. They are in the order of their numbers.
class LoadedPoints {
public:
  [[nodiscard]] std::span<const StoredPosition> positions() const { return positions_.span(); }
  [[nodiscard]] std::size_t size() const { return positions_.size(); }
  /// Writes a value for each point to the scan's field, but only for the points in `box`.
  void store(std::span<const float> values, FieldValues& field, const StoredBox& box = wholeGrid) const;

private:
  friend class GridScan;

  /// What a block gave.
  struct Piece {
    std::uint32_t number;
    NumberedPoints::Block block;
    std::size_t first = 0;
    std::size_t count = 0;
    std::vector<std::uint32_t> kept;  ///< Empty if that is all of it.
    bool isWhole = false;
    StoredBox bounds;
  };

  cuda::Buffer<StoredPosition> positions_;
  std::vector<Piece> pieces_;
};

/// Reads the points of a scan that take part, as positions on a grid.
class GridScan {
public:
  using Blocks = std::vector<std::uint32_t>;

  GridScan(InputScan scan, const Grid& grid);

  [[nodiscard]] const InputScan& input() const { return scan_; }
  [[nodiscard]] const StoredBox& bounds(std::uint32_t block) const { return bounds_[block]; }
  [[nodiscard]] std::uint32_t count(std::uint32_t block) const { return scan_.points->blocks()[block].count; }
  /// Those that may have points in the box.
  [[nodiscard]] Blocks blocksIn(const StoredBox& box) const;

  /// The blocks' points in the box, or none if they are more than `most`.
  [[nodiscard]] std::optional<LoadedPoints> load(const Blocks& blocks, const StoredBox& box, std::size_t most,
                                                 Progress& progress) const;

  /// Reads again, for the colours of those of the loaded points that have these indices, which must rise.
  /// They are black if the scan has none.
  [[nodiscard]] std::vector<Colour> coloursOf(const LoadedPoints& loaded,
                                              std::span<const std::uint32_t> indices) const;

  /// Calls `visit(position, record, index in the block)` for the block's points that take part.
  template <class Visit>
  void read(std::uint32_t block, Visit visit) const {
    const std::size_t size = scan_.points->info().layout.recordSize();
    const Eigen::Matrix<double, 3, 4> m = storedToGrid_.affine();
    const bool isWhole = scan_.isWhole();
    scan_.points->read(block, [&](std::span<const std::byte> records) {
      const auto count = static_cast<std::uint32_t>(records.size() / size);
      for (std::uint32_t index = 0; index < count; ++index) {
        const std::byte* record = &records[index * size];
        const StoredPosition p = cloud::positionOf(record);
        if (!isWhole && !scan_.takesPart(p)) continue;
        const auto along = [&](int axis) {
          const double steps = m(axis, 0) * p.x + m(axis, 1) * p.y + m(axis, 2) * p.z + m(axis, 3);
          if (!(steps >= 0 && steps < StoredBox::highest)) refuseStray();
          return static_cast<std::int32_t>(steps);
        };
        visit(StoredPosition{along(0), along(1), along(2)}, record, index);
      }
    });
  }

private:
  [[noreturn]] void refuseStray() const;

  InputScan scan_;
  Transform storedToGrid_;         ///< With half a step added, so that truncating rounds.
  std::vector<StoredBox> bounds_;  ///< Empty for a block that gives nothing.
};

}  // namespace lucerna::plugins
