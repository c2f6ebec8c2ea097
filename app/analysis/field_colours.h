#pragma once

#include "app/analysis/findings.h"

namespace lucerna::app::analysis {

/// The values that a field's colours span at first.
[[nodiscard]] inline cloud::Range naturalRange(const plugins::Field& field) {
  const double from = field.histogram.from;
  const double to = field.histogram.to;
  if (field.scale != plugins::Field::Scale::Signed) return {from, to};
  const double reach = std::max(std::abs(from), std::abs(to));
  return {-reach, reach};
}

/// For the field's scan. Throws Error if that is gone.
[[nodiscard]] inline std::shared_ptr<const cloud::Colouring> colouringOf(const Findings& findings,
                                                                         const plugins::Field& field,
                                                                         cloud::Range range) {
  using Scale = plugins::Field::Scale;
  const cloud::NodeValues values = [file = field.values,
                                    points = findings.scanOf(field).points](cloud::NodeIndex node) {
    return file->read(points->blocks()[node].first, points->blocks()[node].count);
  };
  if (field.scale == Scale::Labels) return std::make_shared<cloud::Colouring>(values);
  return std::make_shared<cloud::Colouring>(
      values, field.scale == Scale::Signed ? cloud::ColourMap::Diverging : cloud::ColourMap::Spectrum, range);
}

}  // namespace lucerna::app::analysis
