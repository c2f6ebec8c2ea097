#pragma once

#include <optional>

#include "core/id.h"
#include "core/selection.h"
#include "plugins/api/numbered_points.h"

namespace lucerna::plugins {

/// Tests the points of one scan against regions, which may have been painted on other scans.
class RegionFilter {
public:
  /// `scanToPart` leads from the tested scan's coordinates to those of the part's scan.
  void add(const SelectionPart& part, const Quantisation& quantisation, const Transform& scanToPart);

  /// False only if no point within `scanBox` is in a region.
  [[nodiscard]] bool reaches(const Box& scanBox) const;
  [[nodiscard]] bool contains(StoredPosition position) const;

private:
  struct Part {
    SelectionPart cells;
    Box scanBounds;
    Transform storedToCell;
  };

  std::vector<Part> parts_;
};

/// A scan as a tool gets it. Copies are cheap.
struct InputScan {
  ScanId id = ScanId::random();
  std::string name;
  std::shared_ptr<const NumberedPoints> points;
  Transform scanToScene = Transform::Identity();
  /// Only points in this region take part, if there is one, and none that is in the excluded one.
  std::optional<RegionFilter> within;
  std::optional<RegionFilter> excluded;

  [[nodiscard]] Transform storedToScene() const {
    return scanToScene * points->info().quantisation.storedToScan();
  }
  [[nodiscard]] bool isWhole() const { return !within && !excluded; }
  /// False only if no point in the box takes part.
  [[nodiscard]] bool reaches(const Box& scanBox) const { return !within || within->reaches(scanBox); }
  [[nodiscard]] bool takesPart(StoredPosition position) const;
};

}  // namespace lucerna::plugins
