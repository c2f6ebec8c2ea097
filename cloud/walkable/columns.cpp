#include "cloud/walkable/columns.h"

#include <algorithm>
#include <bit>

namespace lucerna::cloud::walkable {
namespace {

/// How many groups of `layers` bits, a power of two, have any set.
int occupiedGroups(std::uint64_t word, int layers, std::uint64_t firstOfEachGroup) {
  if (word == 0) return 0;
  for (int shift = 1; shift < layers; shift *= 2) word |= word >> shift;
  return std::popcount(word & firstOfEachGroup);
}

}  // namespace

Columns::Columns(Bricks bricks, double widthMetres) : bricks_(std::move(bricks)), widthMetres_(widthMetres) {
  for (const auto& [key, brick] : bricks_) {
    const std::array place{key[0], key[1]};
    const auto storey = static_cast<Index>(storeys_.size());
    if (tiles_.empty() || tiles_.back().place != place) tiles_.push_back({place, storey, storey});
    ++tiles_.back().endStorey;
    storeys_.push_back({key[2] * brickLayers, &brick});
  }
  for (Index tile = 0; tile < tiles_.size(); ++tile) {
    for (const int side : {0, 1}) {
      std::array place = tiles_[tile].place;
      ++place[side];
      const auto found = std::ranges::lower_bound(tiles_, place, {}, &Tile::place);
      if (found == tiles_.end() || found->place != place) continue;
      tiles_[tile].beside[side] = static_cast<Index>(found - tiles_.begin());
      found->beside[opposite(side)] = tile;
    }
  }
}

Eigen::Vector2i Columns::place(Index column) const {
  const auto [x, y] = tiles_[column / tileColumns].place;
  const auto within = static_cast<int>(column % tileColumns);
  return {x * tileSide + within % tileSide, y * tileSide + within / tileSide};
}

double Columns::fullness() const {
  const double squareLayers = std::min<double>(2 * widthMetres_ / layerMetres + 0.5, brickLayers);
  const auto group = static_cast<int>(std::bit_floor(static_cast<unsigned>(squareLayers)));
  std::uint64_t firsts = 0;
  for (int layer = 0; layer < brickLayers; layer += group) firsts |= std::uint64_t{1} << layer;

  // Bricks count by what they hold, so that a thin halo does not outweigh the site within it.
  double sum = 0;
  double weight = 0;
  for (const auto& [key, brick] : bricks_) {
    double occupied = 0;
    double possible = 0;
    for (int y = 0; y < tileSide; y += 2) {
      for (int x = 0; x < tileSide; x += 2) {
        std::uint64_t square = 0;
        for (const int offset : {0, 1, tileSide, tileSide + 1}) {
          const std::uint64_t word = brick[y * tileSide + x + offset];
          square |= word;
          occupied += occupiedGroups(word, group, firsts);
        }
        possible += 4 * occupiedGroups(square, group, firsts);
      }
    }
    sum += occupied * occupied / possible;
    weight += occupied;
  }
  return weight == 0 ? 1 : sum / weight;
}

}  // namespace lucerna::cloud::walkable
