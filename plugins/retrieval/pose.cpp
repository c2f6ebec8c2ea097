#include "plugins/retrieval/pose.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <numbers>
#include <utility>

#include "plugins/retrieval/depth_view.h"

namespace lucerna::retrieval {
namespace {

/// Its rows are the axes, and they are right-handed.
using Axes = Eigen::Matrix3f;

void centreAndScale(Surface& surface) {
  Vector moment = Vector::Zero();
  double area = 0;
  for (const Triangle& triangle : surface) {
    const double weight = areaNormalOf(triangle).norm();
    moment += weight * (triangle[0] + triangle[1] + triangle[2]).cast<double>() / 3;
    area += weight;
  }
  const Point centroid = (moment / area).cast<float>();
  float radius = 0;
  for (const Triangle& triangle : surface) {
    for (const Point& corner : triangle) radius = std::max(radius, (corner - centroid).norm());
  }
  for (Triangle& triangle : surface) {
    for (Point& corner : triangle) corner = (corner - centroid) / radius;
  }
}

/// Integrated over the triangles, so that how finely they are cut does not matter.
Axes principalAxes(const Surface& surface) {
  Eigen::Matrix3d covariance = Eigen::Matrix3d::Zero();
  for (const Triangle& triangle : surface) {
    Eigen::Matrix<float, 3, 4> terms;
    terms << triangle[0], triangle[1], triangle[2], triangle[0] + triangle[1] + triangle[2];
    covariance += (areaNormalOf(triangle).norm() * terms * terms.transpose()).cast<double>();
  }
  Axes axes =
      Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>(covariance).eigenvectors().transpose().cast<float>();
  axes.row(2) = axes.row(0).cross(axes.row(1));
  return axes;
}

/// The faces' normals, weighted by area. Of many faces it keeps those at even steps of area.
class Normals {
public:
  explicit Normals(const Surface& surface) {
    constexpr int most = 4096;
    double area = 0;
    for (const Triangle& triangle : surface) area += areaNormalOf(triangle).norm();
    normals_.resize(most, 3);
    Eigen::Index kept = 0;
    double passed = 0;
    for (const Triangle& triangle : surface) {
      const Point normal = areaNormalOf(triangle);
      const double before = std::exchange(passed, passed + normal.norm() / area * most);
      const double weight =
          surface.size() <= most ? passed - before : std::round(passed) - std::round(before);
      if (weight > 0) normals_.row(kept++) = normal.normalized() * static_cast<float>(weight);
    }
    normals_.conservativeResize(kept, 3);
  }

  /// The faces' areas as seen along the three axes. It is least where they are square to them.
  [[nodiscard]] float slant(const Axes& axes) const {
    const auto along = [&](int axis) {
      return (normals_.col(0) * axes(axis, 0) + normals_.col(1) * axes(axis, 1) +
              normals_.col(2) * axes(axis, 2))
          .abs();
    };
    return (along(0) + along(1) + along(2)).sum();
  }

private:
  Eigen::Array<float, Eigen::Dynamic, 3> normals_;
};

struct Candidate {
  Axes axes;
  float slant;
};

/// Calls `visit` with each vector of whole numbers from `-reach` to `reach`.
void forEachStep(int reach, const auto& visit) {
  for (int x = -reach; x <= reach; ++x) {
    for (int y = -reach; y <= reach; ++y) {
      for (int z = -reach; z <= reach; ++z) visit(Eigen::Vector3i(x, y, z).cast<float>().eval());
    }
  }
}

/// A turn by its axis times the tangent of half its angle.
Axes turnOf(const Point& by) {
  return Eigen::Quaternionf(1, by.x(), by.y(), by.z()).normalized().toRotationMatrix();
}

Candidate descend(const Normals& normals, Candidate best, float step) {
  for (int round = 0; round < 40 && step > 5e-4F; ++round) {
    const Candidate from = best;
    forEachStep(1, [&](const Point& way) {
      const Axes axes = turnOf(way * step) * from.axes;
      const float slant = normals.slant(axes);
      if (slant < best.slant) best = {axes, slant};
    });
    if (best.slant == from.slant) step /= 3;
  }
  return best;
}

/// Tries all turns coarsely, and improves the best few. Since axes may be swapped, a small cube holds all.
Axes rectilinearAxes(const Surface& surface, const Axes& start) {
  constexpr int reach = 4;
  constexpr float step = (std::numbers::sqrt2_v<float> - 1) / (reach + 0.5F);
  const Normals normals(surface);
  std::vector<Candidate> candidates;
  forEachStep(reach, [&](const Point& way) {
    const Axes axes = turnOf(way * step) * start;
    candidates.push_back({axes, normals.slant(axes)});
  });
  const std::span best(candidates.data(), 6);
  std::ranges::partial_sort(candidates, candidates.begin() + std::ssize(best), {}, &Candidate::slant);
  for (Candidate& candidate : best) candidate = descend(normals, candidate, step / 2);
  return std::ranges::min(best, {}, &Candidate::slant).axes;
}

std::size_t outlinePixels(const Surface& surface, const Axes& axes) {
  std::size_t pixels = 0;
  for (int turn = 0; turn < 3; ++turn) {
    pixels +=
        DepthView(surface, axes({turn, (turn + 1) % 3, (turn + 2) % 3}, Eigen::all), 256).coveredPixels();
  }
  return pixels;
}

}  // namespace

Surface normalised(Surface surface) {
  centreAndScale(surface);
  const Axes principal = principalAxes(surface);
  const Axes rectilinear = rectilinearAxes(surface, principal);
  const Axes& axes =
      outlinePixels(surface, principal) < outlinePixels(surface, rectilinear) ? principal : rectilinear;
  for (Triangle& triangle : surface) {
    for (Point& corner : triangle) corner = axes * corner;
  }
  return surface;
}

}  // namespace lucerna::retrieval
