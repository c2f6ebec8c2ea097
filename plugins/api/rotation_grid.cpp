#include "plugins/api/rotation_grid.h"

#include <algorithm>
#include <cstring>
#include <deque>
#include <numeric>

#include "core/turn.h"

namespace lucerna::plugins {
namespace {

/// Moves 0 to 5 go back and forth along each axis, and 6 and 7 to the twin and back.
constexpr int moveCount = 8;

std::uint32_t moved(RotationGrid grid, std::uint32_t cell, int move) {
  RotationGrid::Steps steps = grid.stepsOf(cell);
  const int half = grid.side / 2;
  if (move == 6) return grid.twinOf(cell);
  if (move == 7) return grid.cellAt({steps[0] - half, half - steps[1], steps[2] - half});
  steps[move / 2] += move % 2 * 2 - 1;
  return grid.cellAt(steps);
}

}  // namespace

std::uint32_t RotationGrid::cellAt(const Steps& steps) const {
  std::uint32_t cell = 0;
  for (const int step : steps) cell = cell * side + (step % side + side) % side;
  return cell;
}

RotationGrid::Steps RotationGrid::stepsOf(std::uint32_t cell) const {
  const auto number = static_cast<int>(cell);
  return {number / side / side, number / side % side, number % side};
}

Vector RotationGrid::degreesOf(std::uint32_t cell) const {
  return Eigen::Vector3i(stepsOf(cell).data()).cast<double>().array() * 360 / side - 180;
}

std::uint32_t RotationGrid::cellNear(const Vector& degrees) const {
  const auto step = [&](double angle) {
    return static_cast<int>(std::lround((std::remainder(angle, 360) + 180) * side / 360));
  };
  return cellAt({step(degrees[0]), step(degrees[1]), step(degrees[2])});
}

Eigen::Matrix3d RotationGrid::rotationOf(std::uint32_t cell) const {
  return lucerna::rotationOf(degreesOf(cell).reverse());
}

std::uint32_t RotationGrid::twinOf(std::uint32_t cell) const {
  const auto [yaw, pitch, roll] = stepsOf(cell);
  return cellAt({yaw + side / 2, side / 2 - pitch, roll + side / 2});
}

FreeRegions::FreeRegions(RotationGrid grid, std::span<const std::uint8_t> blocked) : grid_(grid) {
  const int side = grid.side;
  const std::uint32_t rows = side * side;
  firstOfRow_.resize(rows + 1);
  for (std::uint32_t row = 0; row < rows; ++row) {
    const std::uint8_t* cells = &blocked[std::size_t{row} * side];
    const auto next = [&](int from, int value) {
      const auto* found = static_cast<const std::uint8_t*>(std::memchr(cells + from, value, side - from));
      return found != nullptr ? static_cast<int>(found - cells) : side;
    };
    for (int begin = next(0, 0); begin < side; begin = next(runs_.back().end, 0))
      runs_.push_back({begin, next(begin, 1), static_cast<std::uint32_t>(runs_.size())});
    firstOfRow_[row + 1] = static_cast<std::uint32_t>(runs_.size());
  }
  for (std::uint32_t row = 0; row < rows; ++row) {
    if (firstOfRow_[row] == firstOfRow_[row + 1]) continue;
    const std::uint32_t cell = row * side;
    if (blocked[cell] == 0 && blocked[cell + side - 1] == 0) join(firstOfRow_[row], firstOfRow_[row + 1] - 1);
    for (const int move : {1, 3}) joinRows(row, moved(grid, cell, move) / side, 0);
    for (const int shift : {side / 2, side / 2 - side}) joinRows(row, grid.twinOf(cell) / side, shift);
  }
  number();
}

std::uint32_t FreeRegions::rootOf(std::uint32_t run) {
  while (runs_[run].region != run) run = runs_[run].region = runs_[runs_[run].region].region;
  return run;
}

void FreeRegions::join(std::uint32_t a, std::uint32_t b) {
  const auto [first, second] = std::minmax({rootOf(a), rootOf(b)});
  runs_[second].region = first;
}

void FreeRegions::joinRows(std::uint32_t row, std::uint32_t other, int shift) {
  for (std::uint32_t a = firstOfRow_[row], b = firstOfRow_[other];
       a < firstOfRow_[row + 1] && b < firstOfRow_[other + 1];) {
    if (runs_[a].begin + shift < runs_[b].end && runs_[b].begin < runs_[a].end + shift) join(a, b);
    ++(runs_[a].end + shift < runs_[b].end ? a : b);
  }
}

void FreeRegions::number() {
  for (std::uint32_t index = 0; index < runs_.size(); ++index) {
    Run& run = runs_[index];
    if (run.region == index) {
      run.region = static_cast<std::uint32_t>(sizes_.size());
      sizes_.push_back(0);
    } else {
      run.region = runs_[run.region].region;
    }
    sizes_[run.region] += run.end - run.begin;
  }
  std::vector<std::uint32_t> order(sizes_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [this](std::uint32_t region) { return sizes_[region]; });
  std::vector<std::uint32_t> places(order.size());
  for (std::uint32_t place = 0; place < order.size(); ++place) places[order[place]] = place;
  for (Run& run : runs_) run.region = places[run.region];
  std::ranges::sort(sizes_, std::greater());
}

int FreeRegions::regionOf(std::uint32_t cell) const {
  const std::uint32_t row = cell / grid_.side;
  const auto roll = static_cast<int>(cell % grid_.side);
  for (std::uint32_t run = firstOfRow_[row]; run < firstOfRow_[row + 1]; ++run) {
    if (roll >= runs_[run].begin && roll < runs_[run].end) return static_cast<int>(runs_[run].region);
  }
  return -1;
}

std::vector<std::uint32_t> freePath(RotationGrid grid, std::span<const std::uint8_t> blocked,
                                    std::uint32_t from, std::uint32_t to, Progress& progress) {
  if (blocked[from] != 0 || blocked[to] != 0) return {};
  progress.begin("Finding a way", grid.cells());
  // Breadth first from the goal. A cell that has been reached notes the move that leads there, after this.
  constexpr std::uint8_t reached = 2;
  std::vector<std::uint8_t> state(blocked.begin(), blocked.end());
  state[to] = reached;
  std::size_t done = 0;
  for (std::deque open{to}; !open.empty() && state[from] == 0; open.pop_front()) {
    for (int move = 0; move < moveCount; ++move) {
      const std::uint32_t next = moved(grid, open.front(), move);
      if (state[next] != 0) continue;
      state[next] = static_cast<std::uint8_t>(reached + (move ^ 1));
      open.push_back(next);
    }
    if (++done % 65536 == 0) progress.advance(65536);
  }
  if (state[from] == 0) return {};
  std::vector path{from};
  while (path.back() != to) path.push_back(moved(grid, path.back(), state[path.back()] - reached));
  return path;
}

}  // namespace lucerna::plugins
