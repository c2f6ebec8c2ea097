#pragma once

#include "annotations/annotation.h"

namespace lucerna::annotations {

using MeasurementId = Id<struct MeasurementKind>;

inline constexpr std::size_t maxMeasuredPoints = 10'000;

enum class Measure {
  Point,     ///< One point.
  Distance,  ///< Two or more, along their line.
  Height,    ///< Two.
  Angle,     ///< Three, at the second.
  Area,      ///< Three or more, around it.
};

/// Points that were picked to measure something. Its figures follow from them.
struct Measurement {
  MeasurementId id = MeasurementId::random();
  std::string name;
  Measure measure = Measure::Point;
  std::vector<Vector> points;              ///< In world coordinates.
  std::optional<AnnotationId> annotation;  ///< One that is gone counts as none.
  bool visible = true;
  Stamp created;

  friend bool operator==(const Measurement&, const Measurement&) = default;
};

/// Throws Error if its name is blank or too long, or its points do not suit what it measures.
void check(const Measurement& measurement);

}  // namespace lucerna::annotations
