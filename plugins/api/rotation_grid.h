#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.h"
#include "core/progress.h"

namespace lucerna::plugins {

/// The rotations Rz(yaw) Ry(pitch) Rx(roll) whose angles are -180° + 360° k / side. Cells count with roll
/// fastest.
struct RotationGrid {
  using Steps = std::array<int, 3>;  ///< The k of yaw, pitch and roll.

  static constexpr int maxSide = 512;
  int side = 1;

  [[nodiscard]] std::uint32_t cells() const { return side * side * side; }
  /// Steps wrap around.
  [[nodiscard]] std::uint32_t cellAt(const Steps& steps) const;
  [[nodiscard]] Steps stepsOf(std::uint32_t cell) const;
  /// Yaw, pitch and roll.
  [[nodiscard]] Vector degreesOf(std::uint32_t cell) const;
  [[nodiscard]] std::uint32_t cellNear(const Vector& degrees) const;
  [[nodiscard]] Eigen::Matrix3d rotationOf(std::uint32_t cell) const;
  /// The other cell with this rotation: (yaw + 180°, 180° - pitch, roll + 180°). On an odd side, one next to
  /// that.
  [[nodiscard]] std::uint32_t twinOf(std::uint32_t cell) const;
};

/// The connected parts of the free space. Cells connect to their six neighbours, around the angles' ends, and
/// to their twins. It holds runs of free cells along the roll, and so needs little memory.
class FreeRegions {
public:
  /// `blocked` has a byte for each cell.
  FreeRegions(RotationGrid grid, std::span<const std::uint8_t> blocked);

  /// In cells, the largest first.
  [[nodiscard]] const std::vector<std::int64_t>& sizes() const { return sizes_; }
  /// Its place among `sizes`, or -1 for a blocked cell.
  [[nodiscard]] int regionOf(std::uint32_t cell) const;

private:
  struct Run {
    int begin;
    int end;
    std::uint32_t region;  ///< While they are being joined, an earlier run of the same.
  };

  [[nodiscard]] std::uint32_t rootOf(std::uint32_t run);
  void join(std::uint32_t a, std::uint32_t b);
  /// Where the first row's runs, moved by `shift`, overlap the other's.
  void joinRows(std::uint32_t row, std::uint32_t other, int shift);
  void number();

  RotationGrid grid_;
  std::vector<Run> runs_;
  std::vector<std::uint32_t> firstOfRow_;
  std::vector<std::int64_t> sizes_;
};

/// Free cells from one to the other, both included, with the fewest steps. Empty if there is no way.
[[nodiscard]] std::vector<std::uint32_t> freePath(RotationGrid grid, std::span<const std::uint8_t> blocked,
                                                  std::uint32_t from, std::uint32_t to, Progress& progress);

}  // namespace lucerna::plugins
