#include "plugins/segment/supporting_plane.h"

#include <Eigen/Eigenvalues>

namespace lucerna::segment {
namespace {

using Plane = Eigen::Hyperplane<double, 3>;

bool liesIn(const Patch& patch, const Plane& plane, double thickness) {
  return plane.absDistance(patch.centre) < thickness && std::abs(plane.normal().dot(patch.normal)) > 0.8;
}

/// Of least squares, through the patches in `plane`. Also returns how many samples those have.
std::pair<Plane, double> refitted(std::span<const Patch> patches, const Plane& plane, double thickness) {
  double samples = 0;
  Vector sum = Vector::Zero();
  Eigen::Matrix3d products = Eigen::Matrix3d::Zero();
  for (const Patch& patch : patches) {
    if (!liesIn(patch, plane, thickness)) continue;
    const Vector from = patch.centre - patches.front().centre;
    samples += patch.samples;
    sum += patch.samples * from;
    products += patch.samples * from * from.transpose();
  }
  if (samples == 0) return {plane, 0};
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
  solver.computeDirect(products - sum * sum.transpose() / samples);
  return {Plane(solver.eigenvectors().col(0), patches.front().centre + sum / samples), samples};
}

}  // namespace

std::vector<std::uint32_t> supportingPlane(std::span<const Patch> patches, double unitSteps) {
  const double thickness = 0.8 * unitSteps;
  // The patches are in no order, so the first are a fair sample. Each of some proposes its own plane.
  const std::span<const Patch> voters = patches.first(std::min<std::size_t>(patches.size(), 1000));
  std::pair<Plane, double> best{Plane(Vector::UnitZ(), 0), 0};
  for (const Patch& patch : voters.first(std::min<std::size_t>(voters.size(), 48))) {
    std::pair<Plane, double> found{Plane(patch.normal, patch.centre), 0};
    for (const double slack : {3, 2, 1, 1}) found = refitted(voters, found.first, slack * thickness);
    if (found.second > best.second) best = found;
  }
  double samples = 0;
  for (const Patch& patch : voters) samples += patch.samples;
  std::vector<std::uint32_t> members;
  if (best.second < 0.15 * samples) return members;
  for (std::uint32_t index = 0; index < patches.size(); ++index) {
    if (liesIn(patches[index], best.first, thickness)) members.push_back(index);
  }
  return members;
}

}  // namespace lucerna::segment
