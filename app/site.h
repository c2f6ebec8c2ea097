#pragma once

#include <span>
#include <vector>

#include "cloud/view/placed_scan.h"
#include "db/project_scan.h"

namespace lucerna::app {

/// The coordinates that users read and write in a project: those of its first scan, in its units.
/// The scene is the same space in metres.
struct World {
  std::string crs;
  Vector metresPerUnit = Vector::Ones();
  double metresPerLength =
      1;  ///< For a length that users give: the world's unit, or metres if that is degrees.

  [[nodiscard]] Vector toScene(const Vector& world) const { return world.cwiseProduct(metresPerUnit); }
  [[nodiscard]] Vector toWorld(const Vector& scene) const { return scene.cwiseQuotient(metresPerUnit); }
  /// For people, to the millimetre.
  [[nodiscard]] std::string text(const Vector& world) const;
};

/// A project's scan, open. Its record's placement is a rigid motion in metres, about the scan's own middle.
struct SiteScan {
  db::ProjectScan record;
  cloud::PlacedScan placed;
  std::shared_ptr<const cloud::ScanSample> sample;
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
  [[nodiscard]] static Site open(std::span<const db::ProjectScan> records, const Site& before);
  /// Throws Error if any scan fails.
  [[nodiscard]] static Site openAll(std::span<const db::ProjectScan> records);

  [[nodiscard]] const SiteScan* find(ScanId id) const;
  /// Those that are open.
  [[nodiscard]] std::vector<cloud::PlacedScan> placed() const;
  /// Around the visible scans, without far strays.
  [[nodiscard]] Box mainBounds() const;
};

}  // namespace lucerna::app
