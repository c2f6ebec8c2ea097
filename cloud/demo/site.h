#pragma once

#include <memory>
#include <string>

#include "cloud/demo/motifs.h"
#include "cloud/demo/plan.h"
#include "cloud/demo/shape.h"

namespace lucerna::cloud::demo {

/// A motif, projected onto the surfaces that face its way within `depth` of its rectangle.
struct Painting {
  std::string name;  ///< Only frescoes have one.
  Motif motif;
  Point centre;
  Point normal;
  Point right;
  Flat halfSize;
  float depth = 0.01F;

  /// Metres right of and above the centre.
  [[nodiscard]] Flat place(const Point& point) const {
    return {(point - centre).dot(right), (point - centre).dot(normal.cross(right))};
  }
};

struct Room {
  std::string name;
  Point centre;
  float halfWidth;
};

/// A scanner's position, with the lamp that its photographs were taken by.
struct Station {
  Point position;
  Lanes light;           ///< Linear RGB at a metre.
  float resolution = 1;  ///< Its points, relative to the others'.
};

/// The catacomb as it was set out, with straight lines and true planes. Rock bends and roughens it.
struct Site {
  std::vector<std::unique_ptr<Shape>> shapes;
  std::vector<Painting> paintings;
  std::vector<Room> rooms;
  std::vector<Feature> features;
  std::vector<Station> stations;
  std::vector<Point> junctions;
  std::vector<std::pair<std::size_t, std::size_t>> passages;  ///< Between junctions.
  Point eye;
  Point target;

  void record(FeatureKind kind, const Point& centre, const Point& facing, float width, float height) {
    features.push_back({kind, centre.cast<double>(), facing.cast<double>(), width, height});
  }
  void cut(const VaultForm& form) { shapes.push_back(std::make_unique<Vault>(Shape::Role::Cavity, form)); }
  void build(const VaultForm& form) { shapes.push_back(std::make_unique<Vault>(Shape::Role::Solid, form)); }
};

[[nodiscard]] Site layOut(Dice& dice);

}  // namespace lucerna::cloud::demo
