#pragma once

#include <optional>

#include "core/id.h"
#include "core/selection.h"
#include "plugins/api/numbered_points.h"

namespace lucerna::plugins {

/// A scan as a tool gets it. Copies are cheap.
struct InputScan {
  ScanId id = ScanId::random();
  std::string name;
  std::shared_ptr<const NumberedPoints> points;
  Transform scanToScene = Transform::Identity();
  /// Only points in this region take part, if there is one, and none that is in an excluded one.
  std::optional<SelectionFilter> within;
  std::vector<SelectionFilter> excluded;

  [[nodiscard]] Transform storedToScene() const {
    return scanToScene * points->info().quantisation.storedToScan();
  }
  [[nodiscard]] bool isWhole() const { return !within && excluded.empty(); }
  /// False only if no point in the box takes part.
  [[nodiscard]] bool reaches(const Box& scanBox) const { return !within || within->reaches(scanBox); }
  [[nodiscard]] bool takesPart(StoredPosition position) const;
};

}  // namespace lucerna::plugins
