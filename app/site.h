#pragma once

#include <span>
#include <vector>

#include "cloud/crs.h"
#include "cloud/view/placed_scan.h"
#include "core/world.h"
#include "db/project.h"

namespace lucerna::app {

/// A project's scan, open. Its record's placement is a rigid motion in metres, about the scan's own middle.
struct SiteScan {
  db::ProjectScan record;
  cloud::PlacedScan placed;
  std::shared_ptr<const cloud::ScanSample> sample;
  cloud::Units units;
  std::string crsName;
  Transform unplacedToScene = Transform::Identity();
  std::string failure;  ///< Why it could not be opened. If so, only `record` is set.

  [[nodiscard]] bool isOpen() const { return failure.empty(); }
  /// Takes the record's name, visibility and placement.
  void update(const db::ProjectScan& changed);
  void colourBy(std::string attribute);
};

/// The scans of a project, standing in one scene.
struct Site {
  World world;
  std::vector<SiteScan> scans;

  /// Opens the scans, but takes over those that `before` has open. One that fails is listed with the reason.
  /// Unless the project has fixed its world, it is that of the first scan that opens.
  [[nodiscard]] static Site open(db::Project& project, const Site& before);
  [[nodiscard]] static Site open(db::Project& project) { return open(project, {}); }
  /// A scan's folder, by itself. Throws Error if it fails.
  [[nodiscard]] static Site ofScan(const std::filesystem::path& folder);
  /// Throws Error if a visible scan could not be opened.
  void requireOpen() const;

  [[nodiscard]] const SiteScan* find(ScanId id) const;
  /// Those that are open.
  [[nodiscard]] std::vector<cloud::PlacedScan> placed() const;
  /// Around the visible scans, without far strays.
  [[nodiscard]] Box mainBounds() const;
};

}  // namespace lucerna::app
