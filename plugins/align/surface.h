#pragma once

#include <span>
#include <vector>

#include "core/geometry.h"
#include "cuda/kernels/nearest.h"

namespace lucerna::align {

/// A point with the plane through its neighbours.
struct Facet {
  Vector position;
  Vector normal;        ///< Its sign means nothing. Zero where the neighbours lie in no plane.
  double radiusMetres;  ///< Of the neighbours.
};

/// The first point in each cube of that size, in their order. It evens out a scanner's crowding near itself.
[[nodiscard]] std::vector<Vector> thinned(std::span<const Vector> points, double cubeMetres);
/// The size that thins points in random order to about `count`, or to half if they are few.
[[nodiscard]] double cubeMetresFor(std::span<const Vector> points, std::size_t count);

/// Points in the scene with their planes, and a tree over them on a device.
class Surface {
public:
  Surface(const cuda::Device& device, std::span<const Vector> points);

  [[nodiscard]] std::span<const Facet> facets() const { return facets_; }
  /// For each of `others`, moved: the facet that is nearest, or null if it is farther from that one's
  /// neighbourhood than `reachMetres`.
  [[nodiscard]] std::vector<const Facet*> nearest(std::span<const Facet> others, const Transform& motion,
                                                  double reachMetres) const;

private:
  [[nodiscard]] StoredPosition onLattice(const Vector& position) const;

  const cuda::Device& device_;
  Vector origin_;
  double stepMetres_;
  double usualRadiusMetres_;
  cuda::PointTree tree_;
  std::vector<Facet> facets_;
};

}  // namespace lucerna::align
