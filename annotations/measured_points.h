#pragma once

#include "annotations/measurement.h"

namespace lucerna::annotations {

[[nodiscard]] constexpr std::size_t fewestPointsOf(Measure measure) {
  return measure == Measure::Point ? 1 : measure == Measure::Distance || measure == Measure::Height ? 2 : 3;
}

[[nodiscard]] constexpr std::size_t mostPointsOf(Measure measure) {
  return measure == Measure::Distance || measure == Measure::Area ? maxMeasuredPoints
                                                                  : fewestPointsOf(measure);
}

}  // namespace lucerna::annotations
