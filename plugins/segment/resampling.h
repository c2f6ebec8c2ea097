#pragma once

#include "plugins/api/stopwatch.h"
#include "plugins/api/tiles.h"
#include "plugins/segment/kernels/priorities.h"

namespace lucerna::segment {

struct Samples {
  std::vector<StoredPosition> positions;
  std::vector<Colour> colours;
};

/// One scan, worked through a tile at a time. A scan that is one tile is read and sorted only once.
class TiledScan {
public:
  using Work = std::function<void(const plugins::Tile& tile, const cuda::TreeView& tree)>;

  /// `computing` runs for all but the reading of points.
  TiledScan(const plugins::InputScan& scan, const plugins::Context& context, plugins::Stopwatch& computing);

  [[nodiscard]] const plugins::Grid& grid() const { return grid_; }
  [[nodiscard]] std::uint64_t points() const { return points_; }

  /// `count` points, or all if there are fewer. See `prioritise`.
  [[nodiscard]] Samples resample(std::size_t count, std::uint64_t seed);
  /// Gives the same points their share of contour, and the others no value. Returns how many.
  std::uint64_t markResampled(std::uint64_t count, std::uint64_t seed, plugins::FieldValues& field);
  /// Gives each point the value of the nearest of the tree's.
  void carry(const cuda::TreeView& samples, std::span<const float> values, plugins::FieldValues& field);

private:
  void forEachTile(const std::string& stage, double marginSteps, const Work& work);
  [[nodiscard]] Priorities prioritiesOf(const plugins::Tile& tile, const cuda::TreeView& tree,
                                        std::uint64_t seed, float limit) const;

  const plugins::Context& context_;
  plugins::Stopwatch& computing_;
  plugins::Grid grid_;
  plugins::GridScan scan_;
  std::uint64_t points_;
  float spacingSteps_;
  std::optional<plugins::Tile> whole_;
  cuda::PointTree wholeTree_;
};

}  // namespace lucerna::segment
