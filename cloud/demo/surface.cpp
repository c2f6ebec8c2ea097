#include "cloud/demo/surface.h"

#include "cloud/demo/exposure.h"

namespace lucerna::cloud::demo {
namespace {

/// How far in front of and behind a face its two sides are tested.
constexpr float skinMetres = 0.0003F;

Extent grown(const Extent& extent, float metres) {
  return {extent.min() - Point::Constant(metres), extent.max() + Point::Constant(metres)};
}

bool covers(const Painting& painting, const Point& centre, const Point& normal) {
  return std::abs((centre - painting.centre).dot(painting.normal)) < painting.depth &&
         normal.dot(painting.normal) > 0.1F &&
         (painting.place(centre).cwiseAbs() - painting.halfSize).maxCoeff() < 0.07F;
}

/// Cuts the faces of one shape into tiles.
class Tiler {
public:
  Tiler(Surface& surface, const Site& site, const Shape& shape) : surface_(surface), shape_(shape) {
    const Extent reach = grown(shape.extent(), 0.01F);
    for (const auto& other : site.shapes) {
      if (other->extent().intersects(reach)) neighbours_.push_back(other.get());
    }
    for (const Painting& painting : site.paintings) {
      if (reach.exteriorDistance(painting.centre) < painting.halfSize.norm()) paintings_.push_back(&painting);
    }
  }

  void add(const Face& face) {
    const auto first = static_cast<std::uint32_t>(surface_.corners.size());
    const std::uint32_t stride = face.columns + 1;
    for (int row = 0; row <= face.rows; ++row) {
      for (int column = 0; column <= face.columns; ++column) {
        const bool seam = row == 0 || row == face.rows || column == 0 || column == face.columns;
        surface_.corners.push_back(
            {lanesOf(face.at(column, row), seam ? 0 : 1), Lanes::Zero(), Lanes::Zero()});
      }
    }
    // Each face starts somewhere else in the grain.
    Flat grain = Flat(static_cast<float>(first % 97), static_cast<float>(first % 89)) * 0.03F;
    const float rowStart = grain.x();
    for (int row = 0; row < face.rows; ++row) {
      const std::uint32_t start = first + row * stride;
      const Flat size((position(start + 1) - position(start)).norm(),
                      (position(start + stride) - position(start)).norm());
      for (std::uint32_t corner = start; corner < start + face.columns; ++corner) {
        addIfVisible({.corners = {corner, corner + 1, corner + stride, corner + stride + 1},
                      .grainStart = grain,
                      .grainSize = size,
                      .shape = &shape_,
                      .material = face.material});
        grain.x() += size.x();
      }
      grain = {rowStart, grain.y() + size.y()};
    }
  }

private:
  [[nodiscard]] Point position(std::uint32_t corner) const {
    return pointOf(surface_.corners[corner].position);
  }

  /// The share in view of a lattice of `side` by `side` places that keeps `inset` from the tile's edges.
  [[nodiscard]] float visibleShare(const Tile& tile, int side, float inset) const {
    const float step = (1 - 2 * inset) / static_cast<float>(side - 1);
    int visible = 0;
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const Flat place(inset + step * static_cast<float>(x), inset + step * static_cast<float>(y));
        if (tile.shows(pointOf(surface_.interpolate(tile, &Corner::position, place)))) ++visible;
      }
    }
    return static_cast<float>(visible) / static_cast<float>(side * side);
  }

  void addIfVisible(Tile tile) {
    const auto [a, b, c, d] = tile.corners;
    const Point outward = (position(d) - position(a)).cross(position(c) - position(b)) / 2;
    tile.weight = outward.norm();
    tile.normal = outward / (shape_.solid() ? tile.weight : -tile.weight);
    Extent extent;
    for (const std::uint32_t corner : tile.corners) extent.extend(position(corner));
    const Extent reach = grown(extent, 2 * skinMetres);
    for (const Shape* other : neighbours_) {
      if (other->extent().intersects(reach)) tile.neighbours.push_back(other);
    }

    tile.visibleShare = visibleShare(tile, 3, 0.01F);
    if (tile.visibleShare == 0) return;
    if (tile.visibleShare == 1) {
      tile.neighbours = std::vector<const Shape*>();
    } else {
      tile.visibleShare = visibleShare(tile, 5, 0.1F);
      for (const std::uint32_t corner : tile.corners) surface_.corners[corner].position.w() = 0;
    }
    tile.painting = paintingAt(extent.center(), tile.normal);
    surface_.tiles.push_back(std::move(tile));
  }

  /// Of those that reach a tile, the one that it lies deepest in.
  [[nodiscard]] const Painting* paintingAt(const Point& centre, const Point& normal) const {
    const auto outside = [&](const Painting* painting) {
      return (painting->place(centre).cwiseAbs() - painting->halfSize).maxCoeff();
    };
    const Painting* best = nullptr;
    for (const Painting* painting : paintings_) {
      if (covers(*painting, centre, normal) && (best == nullptr || outside(painting) < outside(best)))
        best = painting;
    }
    return best;
  }

  Surface& surface_;
  const Shape& shape_;
  std::vector<const Shape*> neighbours_;
  std::vector<const Painting*> paintings_;
};

/// Lights the corners that tiles use, and weights the tiles by the density there.
void expose(Surface& surface, const Site& site, const Rock& rock) {
  std::vector<Point> normals(surface.corners.size(), Point::Zero());
  for (const Tile& tile : surface.tiles) {
    for (const std::uint32_t corner : tile.corners) normals[corner] += tile.normal;
  }
  const Exposure exposure(site);
  std::vector<float> densities(surface.corners.size());
  for (std::size_t index = 0; index < surface.corners.size(); ++index) {
    if (normals[index].isZero()) continue;
    Corner& corner = surface.corners[index];
    const Exposure::Sample sample = exposure.at(pointOf(corner.position), normals[index].normalized());
    corner.light = sample.light;
    corner.sway = rock.sway(pointOf(corner.position));
    densities[index] = sample.density;
  }
  for (Tile& tile : surface.tiles) {
    const auto [a, b, c, d] = tile.corners;
    tile.weight *= (densities[a] + densities[b] + densities[c] + densities[d]) / 4;
  }
}

}  // namespace

bool Tile::shows(const Point& point) const {
  if (neighbours.empty()) return true;
  const Point front = point + normal * skinMetres;
  const Point back = point - normal * skinMetres;
  bool backOpen = false;
  bool frontOpen = false;
  bool earlier = true;
  for (const Shape* other : neighbours) {
    const bool inFront = other->contains(front);
    const bool behind = other->contains(back);
    if (other->solid() && inFront) return false;
    const bool itsFace = other->solid() ? behind : inFront && !behind;
    if (other == shape ? !itsFace : earlier && itsFace && other->solid() == shape->solid()) return false;
    earlier = earlier && other != shape;
    frontOpen = frontOpen || inFront;
    backOpen = backOpen || (behind && !other->solid());
  }
  // A solid shows where it stands in a cavity, and a cavity where it borders on no other.
  return frontOpen && backOpen == shape->solid();
}

Surface::Surface(const Site& site, const Rock& rock) {
  for (const auto& shape : site.shapes) {
    Tiler tiler(*this, site, *shape);
    for (const Face& face : shape->faces()) tiler.add(face);
  }
  expose(*this, site, rock);
}

}  // namespace lucerna::cloud::demo
