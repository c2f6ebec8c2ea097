#pragma once

#include <vector>

#include "core/geometry.h"

namespace lucerna::tests {

/// Points on the floor, ceiling and walls of the space that these boxes make together.
[[nodiscard]] inline std::vector<Vector> wallsAround(const std::vector<Box>& rooms,
                                                     double stepMetres = 0.04) {
  std::vector<Vector> points;
  for (const Box& room : rooms) {
    for (int face = 0; face < 6; ++face) {
      const int axis = face / 2;
      const Vector outward = Vector::Unit(axis) * (face % 2 == 0 ? -1 : 1);
      Eigen::Array3i counts = (room.sizes() / stepMetres).array().round().cast<int>() + 1;
      counts[axis] = 1;
      for (int index = 0; index < counts.prod(); ++index) {
        const Eigen::Vector3i cell(index % counts.x(), index / counts.x() % counts.y(),
                                   index / counts.x() / counts.y());
        const Vector point =
            room.min() + cell.cast<double>() * stepMetres + outward.cwiseMax(0).cwiseProduct(room.sizes());
        const auto opensInto = [&](const Box& other) {
          return other.contains(point + outward * stepMetres / 4);
        };
        if (std::ranges::none_of(rooms, opensInto)) points.push_back(point);
      }
    }
  }
  return points;
}

/// Two corridors along x, 2 m wide and with a wall of 0.4 m between them, that a third joins at their east
/// end. From its middle a fourth goes on east. Their centre lines are y = 1 and y = 3.4, and x = 11.
[[nodiscard]] inline std::vector<Box> hairpin() {
  return {Box(Vector(0, 0, 0), Vector(12, 2, 2.4)), Box(Vector(0, 2.4, 0), Vector(12, 4.4, 2.4)),
          Box(Vector(10, 0, 0), Vector(12, 4.4, 2.4)), Box(Vector(10, 1.2, 0), Vector(18, 3.2, 2.4))};
}

}  // namespace lucerna::tests
