#pragma once

#include "app/analysis/findings.h"

// A part of a field, measured. These read the scan at full resolution, so they are for a worker.
namespace lucerna::app::analysis {

struct Patch {
  Selection region;
  Vector position;  ///< In the scene: the point with the extreme value.
  /// With the keys "points", "area", "mean", "extreme", and for a field of lengths, "volume".
  std::vector<plugins::Figure> figures;
  bool isCutShort = false;  ///< It goes on beyond what can be taken at once.
};

/// The connected points around `clicked`, a point of the field's scan in the scene, whose values have the
/// same sign as there and are at least `threshold` in size. Of labels, those with the same. Without a
/// threshold, it is a third of the clicked value. Throws Error if that value is none, or is below the
/// threshold.
[[nodiscard]] Patch growPatch(const Findings& findings, const plugins::Field& field, const Vector& clicked,
                              std::optional<double> threshold, Progress& progress);

/// The points of a painted region that have a value. Throws Error if there are none.
[[nodiscard]] Patch measureRegion(const Findings& findings, const plugins::Field& field,
                                  const Selection& region, const Site& site, Progress& progress);

/// `note` with the patch's figures among its fields, where they replace those of the same name.
[[nodiscard]] annotations::Annotation withFigures(annotations::Annotation note, const Patch& patch);
/// The same, and with the patch's position and its region, which this stores.
[[nodiscard]] annotations::Annotation annotationOf(const Patch& patch, annotations::Annotation note,
                                                   const World& world, annotations::Blobs& blobs);

}  // namespace lucerna::app::analysis
