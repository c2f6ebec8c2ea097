#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "cloud/view/camera.h"

namespace lucerna::cloud {

/// A smooth movement of the camera, which starts and ends at rest.
class Journey {
public:
  struct Walk {
    Camera from;
    std::vector<Vector> eyes;  ///< The corners of the way, after `from` and up to its end.
    std::optional<Camera> to;  ///< How to look at the end, if not straight on.
    bool backwards = false;
    /// A corner is rounded only as far as this allows.
    std::function<bool(const Vector&, const Vector&)> isClear;
  };

  /// Turns to the way, follows it looking a little ahead, and turns to the final view.
  explicit Journey(const Walk& walk);
  /// A flight that swings about what is looked at, and so goes round a statue and not through it.
  Journey(const Camera& from, const Camera& to);

  [[nodiscard]] double seconds() const;
  [[nodiscard]] Camera at(double seconds) const;
  [[nodiscard]] const Camera& end() const { return frames_.back(); }
  /// The way of a walk. Empty for a flight.
  [[nodiscard]] const std::vector<Vector>& way() const { return way_; }

private:
  std::vector<Vector> way_;
  std::vector<Camera> frames_;
  double frameSeconds_ = 0.05;
};

}  // namespace lucerna::cloud
