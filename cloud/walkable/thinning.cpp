#include <algorithm>
#include <bit>

#include "cloud/walkable/skeleton.h"

namespace lucerna::cloud::walkable {
namespace {

/// By the eight neighbours, counter-clockwise from the east: whether a cell can go without shortening a line,
/// splitting one or opening a hole. That is when Yokoi's connectivity number is 1.
constexpr std::array<bool, 256> removable = [] {
  std::array<bool, 256> table{};
  for (unsigned around = 0; around < table.size(); ++around) {
    const auto has = [around](int bit) { return (around >> bit % 8 & 1) != 0; };
    int runs = 0;
    for (int bit = 0; bit < 8; bit += 2) runs += !has(bit) && (has(bit + 1) || has(bit + 2)) ? 1 : 0;
    table[around] = runs == 1 && std::popcount(around) > 1;
  }
  return table;
}();

class Thinning {
public:
  explicit Thinning(const Floor& floor) : floor_(floor), states_(floor.size(), State::Gone) {
    for (Index cell = 0; cell < floor.size(); ++cell) {
      if (floor.isWalkable(cell)) states_[cell] = State::Waiting;
    }
  }

  /// One side at a time, or a strip two cells wide would be eaten from its end.
  void peel(std::vector<Index> cells) {
    std::vector<Index> exposed;
    while (!cells.empty()) {
      for (int side = 0; side < sides; ++side) {
        exposed.clear();
        for (const Index cell : cells) {
          if (has(cell) && !has(floor_.cells[cell].beside[side])) exposed.push_back(cell);
        }
        for (const Index cell : exposed) {
          if (removable[around(cell)]) remove(cell, cells);
        }
      }
      std::erase_if(cells, [&](Index cell) {
        if (has(cell) && !removable[around(cell)]) states_[cell] = State::Kept;
        return states_[cell] != State::Waiting;
      });
    }
  }

  [[nodiscard]] Skeleton skeleton() const {
    Skeleton result;
    std::vector<Index> nodeOf(floor_.size(), none);
    for (Index cell = 0; cell < floor_.size(); ++cell) {
      if (!has(cell)) continue;
      nodeOf[cell] = result.size();
      result.nodes.push_back({cell, floor_.position(cell), floor_.clearanceMetres(cell), {}});
    }
    for (Skeleton::Node& node : result.nodes) {
      const std::array<Index, sides>& beside = floor_.cells[node.cell].beside;
      for (int side = 0; side < sides; ++side) {
        const Index corner = floor_.diagonal(node.cell, side);
        if (has(beside[side])) {
          node.links.push_back(nodeOf[beside[side]]);
        } else if (has(corner) && !has(beside[leftOf(side)])) {
          node.links.push_back(nodeOf[corner]);
        }
      }
    }
    return result;
  }

private:
  enum class State : std::uint8_t { Gone, Waiting, Kept };

  [[nodiscard]] bool has(Index cell) const { return states_[cell] != State::Gone; }

  [[nodiscard]] unsigned around(Index cell) const {
    unsigned bits = 0;
    for (int side = 0; side < sides; ++side) {
      bits |= (has(floor_.cells[cell].beside[side]) ? 1U : 0U) << 2 * side;
      bits |= (has(floor_.diagonal(cell, side)) ? 2U : 0U) << 2 * side;
    }
    return bits;
  }

  /// Neighbours that had to stay are tried again.
  void remove(Index cell, std::vector<Index>& again) {
    states_[cell] = State::Gone;
    for (int side = 0; side < sides; ++side) {
      for (const Index other : {floor_.cells[cell].beside[side], floor_.diagonal(cell, side)}) {
        if (states_[other] != State::Kept) continue;
        states_[other] = State::Waiting;
        again.push_back(other);
      }
    }
  }

  const Floor& floor_;
  std::vector<State> states_;
};

}  // namespace

Skeleton thin(const Floor& floor, Progress& progress) {
  std::vector<std::vector<Index>> byClearance;
  for (Index cell = 0; cell < floor.size(); ++cell) {
    if (!floor.isWalkable(cell)) continue;
    const std::size_t clearance = floor.cells[cell].clearance;
    if (clearance >= byClearance.size()) byClearance.resize(clearance + 1);
    byClearance[clearance].push_back(cell);
  }
  progress.begin("Finding centre lines", byClearance.size());
  Thinning thinning(floor);
  for (std::vector<Index>& cells : byClearance) {
    thinning.peel(std::move(cells));
    progress.advance();
  }
  return thinning.skeleton();
}

}  // namespace lucerna::cloud::walkable
