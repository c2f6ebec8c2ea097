#pragma once

#include <span>

#include "cloud/demo/rock.h"
#include "cloud/demo/site.h"

namespace lucerna::cloud::demo {

/// What is worked out once for a grid point of a face, and interpolated for the points between.
struct Corner {
  Lanes position;  ///< As set out. The fourth value fades the pick's marks out towards seams, from 1 to 0.
  Lanes sway;      ///< As Rock gives it.
  Lanes light;
};

/// A flat cell of a face, some of which is in view.
struct Tile {
  std::array<std::uint32_t, 4> corners;  ///< At (0, 0), (1, 0), (0, 1) and (1, 1).
  Point normal;                          ///< Into the open.
  Flat grainStart;
  Flat grainSize;
  float weight;        ///< Its area times its density.
  float visibleShare;  ///< An estimate.
  const Shape* shape;
  const Painting* painting;
  /// The shapes that reach it, with its own, in the site's order. None if all of it is in view.
  std::vector<const Shape*> neighbours;
  Material material;

  /// Whether this point of it lies between rock and open air, and on no earlier shape's face.
  [[nodiscard]] bool shows(const Point& point) const;
};

/// The boundary of a site's open space: its cavities joined, less its solids. It refers to the site.
struct Surface {
  Surface(const Site& site, const Rock& rock);

  [[nodiscard]] Lanes interpolate(const Tile& tile, Lanes Corner::* value, const Flat& place) const {
    const auto at = [&](int corner) -> const Lanes& { return corners[tile.corners[corner]].*value; };
    return mix(mix(at(0), at(1), place.x()), mix(at(2), at(3), place.x()), place.y());
  }

  std::vector<Corner> corners;
  std::vector<Tile> tiles;
};

}  // namespace lucerna::cloud::demo
