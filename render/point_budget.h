#pragma once

#include <algorithm>
#include <chrono>

#include "render/points/frame.h"

namespace lucerna::render {

/// How many points a frame may show: while the camera moves, as many as keep it fluid; at rest, more with
/// each frame until nothing is left to add.
class PointBudget {
public:
  using Seconds = std::chrono::duration<double>;

  /// `addsToPicture` is whether a still frame draws only its new points, and so may hold any number.
  PointBudget(Seconds target, bool addsToPicture) : target_(target), addsToPicture_(addsToPicture) {}

  [[nodiscard]] std::uint64_t points() const { return static_cast<std::uint64_t>(moving_ * steps_); }

  void startMoving() { steps_ = 1; }

  /// Learns from a frame of a moving camera.
  void adapt(const Frame& frame, Seconds taken) {
    const double factor = std::clamp(target_ / taken, 0.6, 1.25);
    if (factor < 0.9)
      moving_ = std::max(least, std::min(moving_, static_cast<double>(frame.points)) * factor);
    if (factor > 1.1 && frame.limitedByBudget && frame.complete) moving_ = std::min(most, moving_ * factor);
  }

  [[nodiscard]] bool canRefine(const Frame& frame, std::uint64_t poolPoints) const {
    return frame.limitedByBudget && points() < poolPoints && (addsToPicture_ || steps_ < stepsOfASlowFrame);
  }
  void refine() { steps_ += 2; }

private:
  /// With fewer, larger discs cost as much as the points did.
  static constexpr double least = 800'000;
  static constexpr double most = 2e9;
  static constexpr double stepsOfASlowFrame = 7;

  Seconds target_;
  bool addsToPicture_;
  double moving_ = 3'000'000;
  double steps_ = 1;
};

}  // namespace lucerna::render
