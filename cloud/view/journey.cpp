#include "cloud/view/journey.h"

#include <algorithm>

#include "cloud/view/camera_moves.h"

namespace lucerna::cloud {
namespace {

using std::numbers::pi;

constexpr double turnRadiansPerSecond = 1.7;
constexpr double lookAheadMetres = 1.5;
constexpr double widestBendMetres = 0.5;
constexpr std::ptrdiff_t smoothingFrames = 12;
/// Bounds the memory for a way of any length.
constexpr double mostWalkingFrames = 20'000;

/// With a parabola in place of each corner, as wide as is clear.
std::vector<Vector> rounded(const std::vector<Vector>& corners,
                            const decltype(Journey::Walk::isClear)& isClear) {
  std::vector<Vector> way{corners.front()};
  for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
    const Vector& corner = corners[index];
    Vector back = corners[index - 1] - corner;
    Vector on = corners[index + 1] - corner;
    const double metres = std::min({widestBendMetres, back.norm() / 2, on.norm() / 2});
    back = back.normalized() * metres;
    on = on.normalized() * metres;
    // The parabola lies between the corner and this line, by half the way or more.
    for (int halving = 0; halving < 4 && !isClear(corner + back, corner + on); ++halving) {
      back /= 2;
      on /= 2;
    }
    for (const double t : {0.0, 0.25, 0.5, 0.75, 1.0})
      way.emplace_back(corner + back * (1 - t) * (1 - t) + on * t * t);
  }
  way.push_back(corners.back());
  return way;
}

class Polyline {
public:
  explicit Polyline(const std::vector<Vector>& points) : points_(points), metres_(points.size()) {
    for (std::size_t index = 1; index < points.size(); ++index)
      metres_[index] = metres_[index - 1] + (points[index] - points[index - 1]).norm();
  }

  [[nodiscard]] double length() const { return metres_.back(); }
  [[nodiscard]] Vector at(double metres) const {
    if (metres <= 0 || metres >= length()) return metres <= 0 ? points_.front() : points_.back();
    const std::size_t next = std::ranges::upper_bound(metres_, metres) - metres_.begin();
    const double share = (metres - metres_[next - 1]) / (metres_[next] - metres_[next - 1]);
    return points_[next - 1] + share * (points_[next] - points_[next - 1]);
  }

private:
  const std::vector<Vector>& points_;
  std::vector<double> metres_;
};

/// Metres along the way, heading and pitch. Smoothing the first, and not the eye, keeps the eye on the way.
using Pose = Eigen::Array3d;

Pose facing(const Pose& before, double metres, double headingRadians, double pitchRadians) {
  return {metres, before[1] + std::remainder(headingRadians - before[1], 2 * pi), pitchRadians};
}

Pose lookingAlong(const Pose& before, const Polyline& way, double metres, bool backwards) {
  const Vector ahead =
      (way.at(metres + lookAheadMetres) - way.at(metres - lookAheadMetres / 3)) * (backwards ? -1 : 1);
  if (ahead.head<2>().norm() < 0.1) return {metres, before[1], before[2]};
  const Camera looking = Camera().lookingAt(ahead);
  return facing(before, metres, looking.headingRadians, 0.7 * looking.pitchRadians - 0.06);
}

void turnTo(std::vector<Pose>& poses, const Pose& target, double frameSeconds) {
  const Pose from = poses.back();
  const double seconds =
      std::max((target - from).tail<2>().abs().maxCoeff() / turnRadiansPerSecond, target[0] - from[0]);
  const int frames = std::max(1, static_cast<int>(seconds / frameSeconds));
  for (int frame = 1; frame <= frames; ++frame) poses.emplace_back(from + (target - from) * frame / frames);
}

/// A moving mean, which makes the list longer so that its ends stay as they are.
std::vector<Pose> smoothed(const std::vector<Pose>& poses) {
  std::vector<Pose> result(poses.size() + smoothingFrames - 1, Pose::Zero());
  for (std::ptrdiff_t index = 0; index < std::ssize(result); ++index) {
    for (std::ptrdiff_t from = index - smoothingFrames + 1; from <= index; ++from)
      result[index] += poses[std::clamp<std::ptrdiff_t>(from, 0, std::ssize(poses) - 1)] / smoothingFrames;
  }
  return result;
}

}  // namespace

Journey::Journey(const Walk& walk) {
  std::vector<Vector> corners{walk.from.eye};
  corners.insert(corners.end(), walk.eyes.begin(), walk.eyes.end());
  way_ = rounded(corners, walk.isClear);
  const Polyline way(way_);
  const double metresPerSecond = std::clamp(way.length() / 12, 1.6, 3.5);
  frameSeconds_ = std::max(frameSeconds_, way.length() / metresPerSecond / mostWalkingFrames);

  std::vector<Pose> poses{{0, walk.from.headingRadians, walk.from.pitchRadians}};
  if (!walk.to || way.length() > lookAheadMetres) {  // For a step or two, nobody turns round.
    turnTo(poses, lookingAlong(poses.back(), way, 0, walk.backwards), frameSeconds_);
    const int frames = 1 + static_cast<int>(way.length() / metresPerSecond / frameSeconds_);
    for (int frame = 1; frame <= frames; ++frame)
      poses.push_back(lookingAlong(poses.back(), way, way.length() * frame / frames, walk.backwards));
  }
  if (walk.to)
    turnTo(poses, facing(poses.back(), way.length(), walk.to->headingRadians, walk.to->pitchRadians),
           frameSeconds_);

  constexpr double focusMetres = 3;
  for (const Pose& pose : smoothed(smoothed(poses)))
    frames_.push_back({way.at(pose[0]), pose[1], pose[2], focusMetres});
  if (walk.to) frames_.back().focusMetres = walk.to->focusMetres;
  frames_.back().eye = way_.back();
}

Journey::Journey(const Camera& from, const Camera& to) {
  const double radians = std::acos(std::clamp(from.forward().dot(to.forward()), -1.0, 1.0));
  const int frames = static_cast<int>((1.6 + 0.7 * radians) / frameSeconds_);
  for (int frame = 0; frame <= frames; ++frame) {
    const double share = static_cast<double>(frame) / frames;
    // Backing off on the way keeps both subjects in sight, and the camera out of what lies between them.
    Camera camera = between(from, to, share);
    const double back = (to.focus() - from.focus()).norm() * 0.6 * std::pow(std::sin(pi * share), 2);
    camera.eye -= camera.forward() * back;
    camera.focusMetres += back;
    frames_.push_back(camera);
  }
  frames_.back() = to;
}

double Journey::seconds() const {
  return static_cast<double>(frames_.size() - 1) * frameSeconds_;
}

Camera Journey::at(double seconds) const {
  const double frames = std::max(0.0, seconds / frameSeconds_);
  if (frames >= static_cast<double>(frames_.size() - 1)) return end();
  Camera camera = frames_[static_cast<std::size_t>(frames)];
  const Camera& next = frames_[static_cast<std::size_t>(frames) + 1];
  const double share = frames - std::floor(frames);
  camera.eye += share * (next.eye - camera.eye);
  camera.headingRadians += share * std::remainder(next.headingRadians - camera.headingRadians, 2 * pi);
  camera.pitchRadians = std::lerp(camera.pitchRadians, next.pitchRadians, share);
  camera.focusMetres = std::lerp(camera.focusMetres, next.focusMetres, share);
  return camera;
}

}  // namespace lucerna::cloud
