#pragma once

#include "annotations/measurement.h"
#include "core/world.h"
#include "plugins/api/result.h"

namespace lucerna::app {

using annotations::Measure;
using annotations::Measurement;

/// As it is typed and stored: "distance".
[[nodiscard]] std::string_view nameOf(Measure measure);

/// In metres and degrees, with the main one first. A point has none, and an outline that crosses itself no
/// area.
[[nodiscard]] std::vector<plugins::Figure> figuresOf(const Measurement& measurement, const World& world);
/// The main figure with its unit, or a point's coordinates.
[[nodiscard]] std::string headlineOf(const Measurement& measurement, const World& world);
/// All figures on one line.
[[nodiscard]] std::string summaryOf(const Measurement& measurement, const World& world);

}  // namespace lucerna::app
