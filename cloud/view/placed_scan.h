#pragma once

#include <memory>

#include "cloud/scan.h"
#include "cloud/view/colouring.h"
#include "core/id.h"

namespace lucerna::cloud {

/// A scan as it stands in a scene. Copies are cheap.
struct PlacedScan {
  ScanId id;
  std::shared_ptr<const Scan> scan;
  std::shared_ptr<const Colouring> colouring;
  Transform scanToScene = Transform::Identity();
  bool visible = true;
  /// Though hidden, it is loaded and painted as if it were not, so that it can be shown at once.
  bool standsBy = false;

  [[nodiscard]] bool isPresent() const { return visible || standsBy; }

  [[nodiscard]] Transform storedToScene() const {
    return scanToScene * scan->info().quantisation.storedToScan();
  }
  [[nodiscard]] Box sceneBounds() const { return scan->info().bounds.transformed(scanToScene); }
  [[nodiscard]] Vector metresPerUnit() const { return scanToScene.linear().colwise().norm(); }
};

}  // namespace lucerna::cloud
