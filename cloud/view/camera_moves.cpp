#include "cloud/view/camera_moves.h"

#include <algorithm>

namespace lucerna::cloud {

using std::numbers::pi;

Camera turned(Camera camera, double headingRadians, double pitchRadians) {
  camera.headingRadians += headingRadians;
  camera.pitchRadians = std::clamp(camera.pitchRadians + pitchRadians, -pi / 2, pi / 2);
  return camera;
}

Camera orbited(const Camera& camera, const Vector& pivot, double headingRadians, double pitchRadians) {
  Camera result = turned(camera, headingRadians, pitchRadians);
  result.eye = pivot + result.axes() * (camera.axes().transpose() * (camera.eye - pivot));
  return result;
}

Camera zoomed(Camera camera, const Vector& target, double factor) {
  constexpr double nearestMetres = 1e-4;
  constexpr double farthestMetres = 1e8;
  if (camera.lens == Lens::Perspective) {
    camera.focusMetres = std::max(nearestMetres, camera.forward().dot(target - camera.eye));
  } else {
    camera.eye += camera.forward() * camera.forward().dot(target - camera.focus());
  }
  factor = std::clamp(factor, nearestMetres / camera.focusMetres, farthestMetres / camera.focusMetres);
  camera.eye = target + (camera.eye - target) * factor;
  camera.focusMetres *= factor;
  return camera;
}

Camera between(const Camera& from, const Camera& to, double fraction) {
  if (fraction >= 1) return to;
  const double eased = fraction * fraction * (3 - 2 * fraction);
  Camera camera = to;
  camera.headingRadians =
      from.headingRadians + eased * std::remainder(to.headingRadians - from.headingRadians, 2 * pi);
  camera.pitchRadians = std::lerp(from.pitchRadians, to.pitchRadians, eased);
  camera.focusMetres = std::lerp(from.focusMetres, to.focusMetres, eased);
  camera.eye = from.focus() + eased * (to.focus() - from.focus()) - camera.forward() * camera.focusMetres;
  return camera;
}

}  // namespace lucerna::cloud
