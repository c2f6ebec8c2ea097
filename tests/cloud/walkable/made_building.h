#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "core/geometry.h"

namespace lucerna::tests {

/// Points on single sheets: floors, walls, ceilings and stairs.
class MadeBuilding {
public:
  /// In plan.
  struct Room {
    double west, south, east, north;

    [[nodiscard]] bool holds(const Vector& point) const {
      constexpr double margin = 1e-6;
      return point.x() > west + margin && point.x() < east - margin && point.y() > south + margin &&
             point.y() < north - margin;
    }
  };
  enum class Sampling { Lattice, Random };
  enum class Ceiling { Without, With };

  explicit MadeBuilding(double spacingMetres, Sampling sampling = Sampling::Random)
      : spacingMetres_(spacingMetres), sampling_(sampling) {}

  void addSheet(const Vector& corner, const Vector& across, const Vector& along) {
    const double columns = std::ceil(across.norm() / spacingMetres_);
    const double rows = std::ceil(along.norm() / spacingMetres_);
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        if (sampling_ == Sampling::Lattice) {
          points.emplace_back(corner + across * (column + 0.5) / columns + along * (row + 0.5) / rows);
        } else {
          const Vector shares = randomIn({Vector::Zero(), Vector::Ones()});
          points.emplace_back(corner + across * shares.x() + along * shares.y());
        }
      }
    }
  }

  void addLevel(const Room& room, double z) {
    addSheet({room.west, room.south, z}, {room.east - room.west, 0, 0}, {0, room.north - room.south, 0});
  }

  /// Rooms that overlap are open to each other, so a small one astride a wall is a door.
  void addStorey(const std::vector<Room>& rooms, double floorZ, double height, Ceiling ceiling) {
    for (const Room& room : rooms) {
      addLevel(room, floorZ);
      if (ceiling == Ceiling::With) addLevel(room, floorZ + height);
      const auto firstOfWalls = std::ssize(points);
      for (const double y : {room.south, room.north})
        addSheet({room.west, y, floorZ}, {room.east - room.west, 0, 0}, {0, 0, height});
      for (const double x : {room.west, room.east})
        addSheet({x, room.south, floorZ}, {0, room.north - room.south, 0}, {0, 0, height});
      const auto isInTheOpen = [&](const Vector& point) {
        return std::ranges::any_of(rooms, [&](const Room& other) { return other.holds(point); });
      };
      points.erase(std::remove_if(points.begin() + firstOfWalls, points.end(), isInTheOpen), points.end());
    }
  }

  /// It rises to the east, with no rails.
  void addStair(const Room& plan, double footZ, double topZ, int steps) {
    const Vector going((plan.east - plan.west) / steps, 0, 0);
    const Vector rise(0, 0, (topZ - footZ) / steps);
    const Vector width(0, plan.north - plan.south, 0);
    for (int step = 0; step < steps; ++step) {
      const Vector foot = Vector(plan.west, plan.south, footZ) + (going + rise) * step;
      addSheet(foot, width, rise);
      addSheet(foot + rise, width, going);
    }
  }

  /// Of a round piece of whatever is at that height.
  void cutHole(const Vector& centre, double radius) {
    std::erase_if(points, [&](const Vector& point) {
      return (point - centre).head<2>().norm() < radius && std::abs(point.z() - centre.z()) < 0.05;
    });
  }

  [[nodiscard]] Vector randomIn(const Box& box) {
    Vector shares;
    for (double& share : shares) share = std::ldexp(static_cast<double>(random_()), -32);
    return box.min() + box.sizes().cwiseProduct(shares);
  }

  std::vector<Vector> points;

private:
  double spacingMetres_;
  Sampling sampling_;
  std::mt19937 random_{1};
};

}  // namespace lucerna::tests
