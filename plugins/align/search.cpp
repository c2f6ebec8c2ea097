#include "plugins/align/search.h"

#include <Eigen/Eigenvalues>

#include <map>
#include <numbers>
#include <set>

namespace lucerna::align {
namespace {

constexpr int turns = 24;
constexpr int roughRounds = 25;
constexpr std::size_t mostSlides = 2;

/// How well a pose fits. Floors meet in any turn, so it counts direction by direction: each point adds n nᵀ.
struct Support {
  Eigen::Matrix3d near = Eigen::Matrix3d::Zero();  ///< Of the points that have the other scan nearby,
  Eigen::Matrix3d on = Eigen::Matrix3d::Zero();    ///< and of those that lie on it. As shares of all.

  Support(const Rough& scans, const Transform& motion) {
    const std::vector<const Facet*> nearest = scans.fixed.nearest(scans.moving, motion, 3 * scans.cubeMetres);
    for (std::size_t index = 0; index < nearest.size(); ++index) {
      if (nearest[index] == nullptr || nearest[index]->normal.isZero()) continue;
      const Fit::Match match{&scans.moving[index], nearest[index]};
      const Eigen::Matrix3d share = match.moving->normal * match.moving->normal.transpose() / nearest.size();
      near += share;
      if (faceAlike(*match.moving, *match.fixed, motion) &&
          std::abs(match.residual(motion)) < scans.cubeMetres / 3)
        on += share;
    }
  }

  [[nodiscard]] static Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> axesOf(const Eigen::Matrix3d& matrix) {
    return Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>().computeDirect(matrix);
  }
  [[nodiscard]] static double least(const Eigen::Matrix3d& matrix) { return axesOf(matrix).eigenvalues()[0]; }
  [[nodiscard]] double score() const { return least(on) + on.trace() / 100; }
  /// Whether the scans overlap, and in each direction most of what is near fits.
  [[nodiscard]] bool isConvincing() const {
    return on.trace() > 0.05 && least(on - 0.6 * near) > -0.005 * near.trace();
  }
};

/// The direction near `guess` that most of the fixed scan's facets face.
Vector facingNear(const Rough& scans, Vector guess) {
  for (const double leastCosine : {0.7, 0.8, 0.9, 0.95, 0.95}) {
    Vector sum = guess;
    for (const Facet& facet : scans.fixed.facets()) {
      const double cosine = facet.normal.dot(guess);
      if (std::abs(cosine) > leastCosine) sum += cosine * facet.normal;
    }
    guess = sum.normalized();
  }
  return guess;
}

/// Walls soon settle a turn, but a scan can rest anywhere along them. So this slides it, by the few distances
/// that most facets which face that way have to one in line with them.
std::vector<Transform> slides(const Rough& scans, const Transform& motion, const Vector& along) {
  const auto facesThatWay = [&](const Vector& normal) { return std::abs(normal.dot(along)) > 0.9; };
  std::vector<Vector> targets;
  for (const Facet& facet : scans.fixed.facets()) {
    if (facesThatWay(facet.normal)) targets.push_back(facet.position);
  }
  std::map<double, int> votes;
  for (const Facet& facet : scans.moving) {
    if (!facesThatWay(motion.linear() * facet.normal)) continue;
    const Vector position = motion * facet.position;
    std::set<double> distances;
    for (const Vector& target : targets) {
      const Vector offset = (target - position) / scans.cubeMetres;
      if (offset.cross(along).squaredNorm() < 4) distances.insert(2 * std::round(offset.dot(along) / 2));
    }
    for (const double cubes : distances) ++votes[cubes];
  }
  std::vector<Transform> poses;
  for (double cubes = 0; poses.size() < mostSlides;) {
    votes.erase(votes.lower_bound(cubes - 2), votes.upper_bound(cubes + 2));
    if (votes.empty()) break;
    cubes = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
    poses.push_back(Eigen::Translation3d(cubes * scans.cubeMetres * along) * motion);
  }
  return poses;
}

}  // namespace

Vector middleOf(std::span<const Facet> facets) {
  Vector middle = Vector::Zero();
  for (const Facet& facet : facets) middle += facet.position / facets.size();
  return middle;
}

double shiftMetres(std::span<const Facet> facets, const Transform& motion) {
  double sum = 0;
  for (const Facet& facet : facets) sum += (motion * facet.position - facet.position).squaredNorm();
  return std::sqrt(sum / static_cast<double>(facets.size()));
}

Pose searchPose(const Rough& scans, Progress& progress) {
  const auto settled = [&](const Transform& start, double reachMetres) {
    return iterate(scans.fixed, scans.moving, start,
                   {std::max(reachMetres, 3 * scans.cubeMetres), scans.cubeMetres}, roughRounds, progress)
        .motion;
  };
  if (scans.moving.empty()) return {Transform::Identity()};
  progress.begin("Looking for the scan's place", turns);
  Pose best{settled(Transform::Identity(), 0)};
  const Support standing(scans, best.motion);
  if (standing.isConvincing() && shiftMetres(scans.moving, best.motion) < 3 * scans.cubeMetres) return best;

  const Vector from = middleOf(scans.moving);
  const Vector to = middleOf(scans.fixed.facets());
  double radius = 0;
  for (const Facet& facet : scans.moving)
    radius += (facet.position - from).norm() / static_cast<double>(scans.moving.size());
  double toBeat = 1.25 * standing.score();
  const auto consider = [&](const Transform& motion) {
    const double score = Support(scans, motion).score();
    if (score > toBeat) std::tie(best, toBeat) = std::pair(Pose{motion, true}, score);
  };
  for (int turn = 0; turn < turns; ++turn) {
    const Transform turned = Eigen::AngleAxisd(2 * std::numbers::pi * turn / turns, Vector::UnitZ()) *
                             Transform(Eigen::Translation3d(-from));
    for (const Vector& place : {from, to}) {
      const Transform resting = settled(Eigen::Translation3d(place) * turned, radius / 2);
      consider(resting);
      for (const int weakest : {0, 1}) {
        const Vector along =
            facingNear(scans, Support::axesOf(Support(scans, resting).on).eigenvectors().col(weakest));
        for (const Transform& slide : slides(scans, resting, along)) consider(settled(slide, 0));
      }
    }
    progress.advance();
  }
  return best;
}

}  // namespace lucerna::align
