#pragma once

#include "cloud/view/camera.h"

// What the mouse and the keys do to a camera.

namespace lucerna::cloud {

/// Turned where it stands. It never tips over.
[[nodiscard]] Camera turned(Camera camera, double headingRadians, double pitchRadians);
/// Turned about `pivot`, which keeps its place in the picture.
[[nodiscard]] Camera orbited(const Camera& camera, const Vector& pivot, double headingRadians,
                             double pitchRadians);
/// With its distance to `target` multiplied by `factor`. The target keeps its place in the picture.
[[nodiscard]] Camera zoomed(Camera camera, const Vector& target, double factor);
/// On the way from one camera to another, easing in and out as `fraction` runs from 0 to 1.
[[nodiscard]] Camera between(const Camera& from, const Camera& to, double fraction);

}  // namespace lucerna::cloud
