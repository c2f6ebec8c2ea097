#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <vector>

#include "core/geometry.h"

namespace lucerna::cloud::walkable {

using Index = std::uint32_t;
inline constexpr Index none = std::numeric_limits<Index>::max();

/// East, north, west and south are 0 to 3.
inline constexpr int sides = 4;
[[nodiscard]] constexpr int leftOf(int side) {
  return (side + 1) % sides;
}
[[nodiscard]] constexpr int opposite(int side) {
  return (side + 2) % sides;
}

/// The scene as upright square columns, each with a bit for every layer that has points in it.
/// Only tiles of columns that have points exist.
class Columns {
public:
  static constexpr double layerMetres = 0.1;
  static constexpr int tileSide = 16;
  static constexpr int tileColumns = tileSide * tileSide;
  static constexpr int brickLayers = 64;

  /// A word for each column of a tile, row by row, with the lowest layer in the lowest bit.
  using Brick = std::array<std::uint64_t, tileColumns>;
  /// By x and y in tiles, and z in bricks.
  using Bricks = std::map<std::array<int, 3>, Brick>;

  /// The middle of column (0, 0) and of layer 0 is the scene's origin.
  Columns(Bricks bricks, double widthMetres);
  Columns(Columns&&) = default;

  [[nodiscard]] double widthMetres() const { return widthMetres_; }
  [[nodiscard]] Index size() const { return static_cast<Index>(tiles_.size() * tileColumns); }
  /// In column widths.
  [[nodiscard]] Eigen::Vector2i place(Index column) const;
  /// How closed the surfaces are, as the share of each occupied square of four columns that has points at
  /// that height: 1 for a whole floor, 1/2 for a whole wall, and 1/4 for points that are far apart.
  [[nodiscard]] double fullness() const;

  /// `none` where there is no tile.
  [[nodiscard]] Index beside(Index column, int side) const {
    const int stride = side % 2 == 0 ? 1 : tileSide;
    const int forward = side < 2 ? stride : -stride;
    const Index along = (side % 2 == 0 ? column : column / tileSide) % tileSide;
    if (along != (side < 2 ? tileSide - 1 : 0)) return column + forward;
    const Index tile = tiles_[column / tileColumns].beside[side];
    return tile == none ? none : tile * tileColumns + column % tileColumns - forward * (tileSide - 1);
  }

  /// The bits of `count` layers from `lowest` up. `count` is below 64.
  [[nodiscard]] std::uint64_t layers(Index column, int lowest, int count) const {
    std::uint64_t bits = 0;
    forEachWord(column, [&](int base, std::uint64_t word) {
      const int shift = base - lowest;
      if (shift > -brickLayers && shift < brickLayers) bits |= shift >= 0 ? word << shift : word >> -shift;
    });
    return bits & ((std::uint64_t{1} << count) - 1);
  }

  /// Calls `visit(lowestLayer, bits)` from the bottom up.
  template <class Visit>
  void forEachWord(Index column, Visit visit) const {
    const Tile& tile = tiles_[column / tileColumns];
    for (Index storey = tile.firstStorey; storey < tile.endStorey; ++storey)
      visit(storeys_[storey].lowestLayer, (*storeys_[storey].brick)[column % tileColumns]);
  }

private:
  struct Tile {
    std::array<int, 2> place;
    Index firstStorey;
    Index endStorey;
    std::array<Index, sides> beside{none, none, none, none};
  };
  struct Storey {
    int lowestLayer;
    const Brick* brick;
  };

  Bricks bricks_;
  double widthMetres_;
  std::vector<Tile> tiles_;
  std::vector<Storey> storeys_;
};

}  // namespace lucerna::cloud::walkable
