#include "cloud/walkable/floor.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace lucerna::cloud::walkable {
namespace {

constexpr double stepMetres = 0.3;
constexpr double headRoomMetres = 1.6;
constexpr double holeRadiusMetres = 1.2;

constexpr int leastHoleRadius = 5;  ///< In cells.
/// Fewer occupied layers than this in nine columns are noise.
constexpr int leastObstacle = 3;

int layersIn(double metres) {
  return static_cast<int>(std::lround(metres / Columns::layerMetres));
}

class FloorFinder {
public:
  FloorFinder(Floor& floor, Progress& progress)
      : floor_(floor),
        columns_(floor.columns),
        cells_(floor.cells),
        progress_(progress),
        step_(floor.stepHeight),
        widestGap_(std::max(leastHoleRadius,
                            static_cast<int>(std::lround(holeRadiusMetres / columns_.widthMetres())))) {}

  void addScannedCells() {
    progress_.begin("Finding the floor", columns_.size() / Columns::tileColumns);
    for (Index column = 0; column < columns_.size(); ++column) {
      if (column % Columns::tileColumns == 0) progress_.advance();
      columns_.forEachWord(column, [&](int lowest, std::uint64_t word) {
        for (std::uint64_t tops = word & ~(word >> 1 | word >> 2 | word >> 3); tops != 0; tops &= tops - 1) {
          const int layer = lowest + std::countr_zero(tops);
          if (columns_.layers(column, layer + 1, step_) == 0 && !isBlocked(column, layer))
            add(column, layer, 0);
        }
      });
    }
  }

  /// A column that has missed a stair's tread may hold a point of its underside. Between higher neighbours,
  /// it is raised to the lower of them.
  void levelCracks() {
    for (Index index = 0; index < floor_.size(); ++index) {
      FloorCell& cell = cells_[index];
      for (int side = 0; side < sides; ++side) {
        const Index behind = cell.beside[opposite(side)];
        if (cell.beside[side] != none || behind == none || cells_[behind].layer <= cell.layer) continue;
        const int layer = cells_[behind].layer;
        if (floor_.cellIn(columns_.beside(cell.column, side), layer, layer + step_) == none) continue;
        cell.layer = layer;
        link(index);
      }
    }
  }

  /// A morphological closing: the floor grows level until it meets itself or an obstacle, and draws back from
  /// wherever it met neither.
  void closeHoles() {
    progress_.begin("Closing holes in the floor", 0);
    patchAreas_.resize(cells_.size());
    std::vector<Index> queue;
    const auto enqueue = [&](Index cell) {
      if (cell != none && !std::exchange(cells_[cell].walkable, true)) queue.push_back(cell);
    };
    // Lone cells are noise, unless the floor grows up to them.
    for (Index cell = 0; cell < floor_.size(); ++cell) {
      if (std::ranges::count(cells_[cell].beside, none) <= 2) enqueue(cell);
    }
    std::vector<std::vector<Index>> looseByGap(widestGap_ + 1);
    for (std::size_t next = 0; next < queue.size(); ++next) {
      if (next % cellsPerAdvance == 0) progress_.advance(0);
      const Index cell = queue[next];
      if (!growFrom(cell)) looseByGap[cells_[cell].gap].push_back(cell);
      for (const Index other : cells_[cell].beside) enqueue(other);
    }
    drawBack(std::move(looseByGap));
  }

  /// Single steps may be steep, as a riser is, but not several in a row.
  void dropSteepCells() {
    const int reach = std::max(1, static_cast<int>(std::lround(0.3 / columns_.widthMetres())));
    const int mostRise = layersIn(2 * reach * columns_.widthMetres()) + layersIn(stepMetres);
    const auto layerTowards = [&](Index cell, int side) {
      for (int done = 0; done < reach && cells_[cell].beside[side] != none; ++done)
        cell = cells_[cell].beside[side];
      return cells_[cell].layer;
    };
    for (Index cell = 0; cell < floor_.size(); ++cell) {
      if (!cells_[cell].walkable) continue;
      const int east = layerTowards(cell, 0) - layerTowards(cell, 2);
      const int north = layerTowards(cell, 1) - layerTowards(cell, 3);
      cells_[cell].walkable = std::max(std::abs(east), std::abs(north)) <= mostRise;
    }
  }

private:
  [[nodiscard]] bool isBlocked(Index column, int layer) const {
    const std::uint64_t own = floor_.bodyLayers(column, layer);
    if (own == 0) return false;
    int occupied = std::popcount(own);
    for (int side = 0; side < sides && occupied < leastObstacle; ++side) {
      const Index next = columns_.beside(column, side);
      if (next == none) continue;
      occupied += std::popcount(floor_.bodyLayers(next, layer)) +
                  std::popcount(floor_.bodyLayers(columns_.beside(next, leftOf(side)), layer));
    }
    return occupied >= leastObstacle;
  }

  void add(Index column, int layer, int gap) {
    const Index cell = floor_.size();
    cells_.push_back({.column = column,
                      .layer = layer,
                      .nextInColumn = std::exchange(floor_.firstInColumn[column], cell),
                      .gap = static_cast<std::uint8_t>(gap)});
    link(cell);
  }

  void link(Index cell) {
    const int layer = cells_[cell].layer;
    for (int side = 0; side < sides; ++side) {
      if (cells_[cell].beside[side] != none) continue;
      const Index other =
          floor_.cellIn(columns_.beside(cells_[cell].column, side), layer - step_, layer + step_);
      if (other == none || cells_[other].beside[opposite(side)] != none) continue;
      cells_[other].beside[opposite(side)] = cell;
      cells_[cell].beside[side] = other;
    }
  }

  /// Whether the cell is the top of a wall or the rim of a pit.
  [[nodiscard]] bool isBrink(const FloorCell& cell) const {
    const int depth = 2 * step_;
    return cell.gap == 0 &&
           std::popcount(columns_.layers(cell.column, cell.layer - depth, depth)) >= depth - 1;
  }

  /// False if it leaves a side open.
  bool growFrom(Index cell) {
    bool closed = true;
    for (int side = 0; side < sides; ++side) {
      if (cells_[cell].beside[side] != none) continue;
      const Index column = columns_.beside(cells_[cell].column, side);
      const int layer = cells_[cell].layer;
      const int gap = cells_[cell].gap + 1;
      if (column != none && isBlocked(column, layer)) continue;
      if (column == none || gap > widestGap_ || isBrink(cells_[cell]) ||
          (gap > Floor::samplingGap && isOverFloor(column, layer))) {
        closed = false;
      } else if (floor_.cellIn(column, layer - step_, layer + step_) == none) {
        add(column, layer, gap);
      }
    }
    return closed;
  }

  /// Whether it is the air beside a table or a stair, and no hole. What shows through a hole, such as the
  /// ceiling below, is no larger than the hole.
  [[nodiscard]] bool isOverFloor(Index column, int layer) {
    const Index below = floor_.cellIn(column, layer - step_ - floor_.bodyHeight, layer - step_ - 1);
    return below != none && cells_[below].gap == 0 && patchArea(below) > 3 * widestGap_ * widestGap_;
  }

  /// How many scanned cells hang together with this one.
  [[nodiscard]] int patchArea(Index seed) {
    if (patchAreas_[seed] != 0) return patchAreas_[seed];
    std::vector<Index> patch{seed};
    patchAreas_[seed] = 1;
    for (std::size_t next = 0; next < patch.size(); ++next) {
      for (const Index other : cells_[patch[next]].beside) {
        if (other < patchAreas_.size() && patchAreas_[other] == 0) {
          patchAreas_[other] = 1;
          patch.push_back(other);
        }
      }
    }
    for (const Index cell : patch) patchAreas_[cell] = static_cast<int>(patch.size());
    return patchAreas_[seed];
  }

  /// From each loose end, by as many cells as it took to get there.
  void drawBack(std::vector<std::vector<Index>> looseByGap) {
    for (int left = widestGap_; left > 0; --left) {
      progress_.advance(0);
      for (const Index cell : looseByGap[left]) {
        if (cells_[cell].gap == 0 || !std::exchange(cells_[cell].walkable, false)) continue;
        for (const Index other : cells_[cell].beside) {
          if (floor_.isWalkable(other)) looseByGap[left - 1].push_back(other);
        }
      }
    }
  }

  Floor& floor_;
  const Columns& columns_;
  std::vector<FloorCell>& cells_;
  Progress& progress_;
  int step_;
  int widestGap_;
  std::vector<int> patchAreas_;  ///< For each scanned cell; 0 until it is needed.
};

}  // namespace

Floor findFloor(const Columns& columns, Progress& progress) {
  const int step = std::clamp(layersIn(columns.widthMetres()) + 1, layersIn(stepMetres), 24);
  const int body = std::max(layersIn(headRoomMetres) - step, 8);
  Floor floor{columns, step, body, {}, std::vector<Index>(columns.size(), none)};
  floor.cells.reserve(2 * std::size_t{columns.size()});
  FloorFinder finder(floor, progress);
  finder.addScannedCells();
  finder.levelCracks();
  finder.closeHoles();
  finder.dropSteepCells();
  return floor;
}

}  // namespace lucerna::cloud::walkable
