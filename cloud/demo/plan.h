#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "core/viewpoint.h"

namespace lucerna::cloud::demo {

struct Chamber {
  std::string name;
  Vector centre;       ///< On the floor.
  double widthMetres;  ///< Chambers are square.
};

struct Fresco {
  std::string name;
  Vector centre;  ///< On the painted surface.
  Vector normal;  ///< Into the open.
  double widthMetres;
  double heightMetres;
};

enum class FeatureKind { Column, Amphora, ArchedGrave, EmptyNiche, Bones, Epitaph, Tiles, BrokenSlab, Step };

/// Something that an excavator would record, as an upright box around it.
struct Feature {
  FeatureKind kind;
  Vector centre;
  Vector facing;  ///< Level, and into the open.
  double widthMetres;
  double heightMetres;
};

/// What the catacomb is made of, in world coordinates: the ground truth for whatever is found in its points.
struct Plan {
  /// The centre lines of the galleries and the stair, on the floor, as a graph of edges about a metre long.
  std::vector<Vector> waypoints;
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  std::vector<Chamber> chambers;  ///< The first is the pillared hall, where `opening` stands.
  std::vector<Fresco> frescoes;
  std::vector<Feature> features;
  std::vector<Vector> stations;  ///< Where the scanner stood.
  Viewpoint opening;
};

}  // namespace lucerna::cloud::demo
