#pragma once

#include "core/progress.h"
#include "plugins/align/surface.h"

namespace lucerna::align {

/// Matches may be this far apart at first, and less each round until it is `last`.
struct Reach {
  double firstMetres;
  double lastMetres;
};

struct Fit {
  /// A point of the moving scan, and the plane that it belongs on.
  struct Match {
    const Facet* moving;
    const Facet* fixed;

    [[nodiscard]] double residual(const Transform& motion) const {
      return (motion * moving->position - fixed->position).dot(fixed->normal);
    }
  };

  Transform motion;
  std::vector<Match> matches;     ///< Of the last round, without outliers. None if the scans do not meet.
  std::vector<double> rmsMetres;  ///< Of each round's matches, before its step.
  int freeMotions = 0;            ///< How many of the six the matches leave open. Those were not made.
  bool hasSettled = false;
  /// A motion's hold is the mean square of the residuals that it makes, for each unit that it moves the
  /// matches.
  double weakestHold = 1;  ///< Of those that were made.
  double neededHold =
      0;  ///< With less, a tenth of the matches' radius makes less than the residuals that remain.

  [[nodiscard]] double rmsAt(const Transform& other) const;
};

/// Whether the two can be the same surface, if `moving` is turned by `motion`.
[[nodiscard]] bool faceAlike(const Facet& moving, const Facet& fixed, const Transform& motion);

/// Chen and Medioni's point-to-plane ICP (1992), linearised as by Low (2004), with Tukey's weights, whose
/// scale narrows with the reach until the residuals' median sets it. Motions with less than `leastHold` stay
/// free.
[[nodiscard]] Fit iterate(const Surface& fixed, std::span<const Facet> moving, const Transform& start,
                          Reach reach, int mostRounds, Progress& progress, double leastHold = 0);

}  // namespace lucerna::align
