#include "plugins/align/icp.h"

#include <Eigen/Eigenvalues>

#include <algorithm>

namespace lucerna::align {
namespace {

using Vector6 = Eigen::Vector<double, 6>;
using Matrix6 = Eigen::Matrix<double, 6, 6>;

constexpr std::size_t fewestMatches = 12;
constexpr double narrowing = 0.75;
/// Tukey's 4.685 standard deviations, in medians of the residuals' sizes.
constexpr double cutoffInMedians = 4.685 * 1.4826;

std::vector<Fit::Match> matchesOf(const Surface& fixed, std::span<const Facet> moving,
                                  const Transform& motion, double reachMetres) {
  const std::vector<const Facet*> nearest = fixed.nearest(moving, motion, reachMetres);
  std::vector<Fit::Match> matches;
  for (std::size_t index = 0; index < moving.size(); ++index) {
    if (nearest[index] != nullptr && faceAlike(moving[index], *nearest[index], motion))
      matches.push_back({&moving[index], nearest[index]});
  }
  return matches;
}

double medianResidual(const Fit& fit) {
  std::vector<double> sizes(fit.matches.size());
  std::ranges::transform(fit.matches, sizes.begin(),
                         [&](const Fit::Match& match) { return std::abs(match.residual(fit.motion)); });
  const auto middle = sizes.begin() + std::ssize(sizes) / 2;
  std::ranges::nth_element(sizes, middle);
  return *middle;
}

/// Moves the fit by one step of weighted least squares. Returns about how far that takes the matches.
double step(Fit& fit, double cutoffMetres, double leastHold) {
  const auto count = static_cast<double>(fit.matches.size());
  Vector centre = Vector::Zero();
  for (const Fit::Match& match : fit.matches) centre += match.fixed->position / count;
  double radius = 0;
  for (const Fit::Match& match : fit.matches)
    radius += (match.fixed->position - centre).squaredNorm() / count;
  radius = std::max(std::sqrt(radius), 1e-9);

  // Turns are measured as arcs at that radius, so that all six unknowns are lengths.
  Matrix6 stiffness = Matrix6::Zero();
  Matrix6 shared = Matrix6::Zero();
  Vector6 pull = Vector6::Zero();
  for (const Fit::Match& match : fit.matches) {
    const Vector arm = (fit.motion * match.moving->position - centre) / radius;
    const auto slopeFor = [&](const Vector& normal) {
      return (Vector6() << arm.cross(normal), normal).finished();
    };
    const Vector own = fit.motion.linear() * match.moving->normal;
    const Vector6 slope = slopeFor(match.fixed->normal);
    const double residual = match.residual(fit.motion);
    const double weight = std::pow(1 - std::pow(residual / cutoffMetres, 2), 2) / count;
    stiffness += weight * slope * slope.transpose();
    shared += std::copysign(weight, own.dot(match.fixed->normal)) * slope * slopeFor(own).transpose();
    pull -= weight * residual * slope;
  }

  // Noise in the normals seems to hold a plane against sliding. But the two scans do not share their noise.
  const Eigen::SelfAdjointEigenSolver<Matrix6> modes(stiffness);
  Vector6 change = Vector6::Zero();
  fit.freeMotions = 0;
  fit.weakestHold = 1;
  fit.neededHold = std::pow(10 * fit.rmsMetres.back() / radius, 2);
  for (int index = 0; index < 6; ++index) {
    const Vector6 mode = modes.eigenvectors().col(index);
    const double hold = modes.eigenvalues()[index];
    if (hold < std::max(leastHold, 1e-5) || (hold < 0.02 && mode.dot(shared * mode) < 0.25 * hold)) {
      ++fit.freeMotions;
    } else {
      change += mode * mode.dot(pull) / hold;
      fit.weakestHold = std::min(fit.weakestHold, hold);
    }
  }
  const Vector turn = change.head<3>() / radius;
  fit.motion = Eigen::Translation3d(centre + change.tail<3>()) *
               Eigen::AngleAxisd(turn.norm(), turn.normalized()) * Eigen::Translation3d(-centre) * fit.motion;
  return change.norm();
}

}  // namespace

double Fit::rmsAt(const Transform& other) const {
  double sum = 0;
  for (const Match& match : matches) sum += std::pow(match.residual(other), 2);
  return std::sqrt(sum / static_cast<double>(matches.size()));
}

bool faceAlike(const Facet& moving, const Facet& fixed, const Transform& motion) {
  constexpr double leastCosine = 0.85;
  return std::abs((motion.linear() * moving.normal).dot(fixed.normal)) > leastCosine;
}

Fit iterate(const Surface& fixed, std::span<const Facet> moving, const Transform& start, Reach reach,
            int mostRounds, Progress& progress, double leastHold) {
  Fit fit{start};
  double narrowed = reach.firstMetres;
  for (int round = 0; round < mostRounds && !fit.hasSettled; ++round, narrowed *= narrowing) {
    progress.advance(0);
    fit.matches = matchesOf(fixed, moving, fit.motion, std::max(narrowed, reach.lastMetres));
    if (fit.matches.size() < fewestMatches) return {start};
    const double noise = std::max(cutoffInMedians * medianResidual(fit), reach.lastMetres / 100);
    const double cutoff = std::max(narrowed, noise);
    std::erase_if(fit.matches,
                  [&](const Fit::Match& match) { return std::abs(match.residual(fit.motion)) >= cutoff; });
    fit.rmsMetres.push_back(fit.rmsAt(fit.motion));
    fit.hasSettled =
        step(fit, cutoff, leastHold) < noise / 200 && narrowed <= std::min(noise, reach.lastMetres);
  }
  return fit;
}

}  // namespace lucerna::align
