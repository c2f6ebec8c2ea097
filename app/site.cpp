#include "app/site.h"

#include <algorithm>

#include "core/error.h"

namespace lucerna::app {
namespace {

SiteScan opened(const db::ProjectScan& record, const Site& before) {
  const SiteScan* known = before.find(record.id);
  if (known != nullptr && known->isOpen() && known->record.folder == record.folder) return *known;
  SiteScan scan{record, {record.id, std::make_shared<cloud::Scan>(record.folder)}};
  scan.sample = std::make_shared<cloud::ScanSample>(*scan.placed.scan);
  return scan;
}

}  // namespace

std::string World::text(const Vector& world) const {
  const Eigen::Vector3i decimals = (metresPerUnit.array().log10().round() + 3).max(0).cast<int>();
  return fmt::format("{:.{}f}, {:.{}f}, {:.{}f}", world.x(), decimals.x(), world.y(), decimals.y(), world.z(),
                     decimals.z());
}

void SiteScan::update(const db::ProjectScan& changed) {
  record = changed;
  if (!isOpen()) return;
  const Transform before = placed.scanToScene;
  placed.visible = record.visible;
  placed.scanToScene = unplacedToScene;
  if (!record.placement.matrix().isIdentity(0)) {
    const Eigen::Translation3d middle(unplacedToScene * sample->mainBounds().center());
    placed.scanToScene = middle * record.placement * middle.inverse() * unplacedToScene;
  }
  if (!placed.colouring) {
    colourBy(cloud::Colouring::choices(placed.scan->info(), *sample).front());
  } else if (placed.colouring->by() == cloud::Colouring::height &&
             before.matrix() != placed.scanToScene.matrix()) {
    colourBy(placed.colouring->by());
  }
}

void SiteScan::colourBy(std::string attribute) {
  placed.colouring = std::make_shared<cloud::Colouring>(placed.scan->info(), *sample, std::move(attribute),
                                                        placed.scanToScene);
}

Site Site::open(std::span<const db::ProjectScan> records, const Site& before) {
  Site site;
  for (const db::ProjectScan& record : records) {
    try {
      SiteScan scan = opened(record, before);
      scan.update(record);
      site.scans.push_back(std::move(scan));
    } catch (const Error& error) {
      site.scans.push_back({.record = record, .failure = error.what()});
    }
  }
  return site;
}

Site Site::openAll(std::span<const db::ProjectScan> records) {
  Site site = open(records, {});
  for (const SiteScan& scan : site.scans) {
    if (!scan.isOpen()) throw Error("{}", scan.failure);
  }
  return site;
}

const SiteScan* Site::find(ScanId id) const {
  const auto found = std::ranges::find(scans, id, [](const SiteScan& scan) { return scan.record.id; });
  return found == scans.end() ? nullptr : &*found;
}

std::vector<cloud::PlacedScan> Site::placed() const {
  std::vector<cloud::PlacedScan> open;
  for (const SiteScan& scan : scans) {
    if (scan.isOpen()) open.push_back(scan.placed);
  }
  return open;
}

Box Site::mainBounds() const {
  Box box;
  for (const SiteScan& scan : scans) {
    if (scan.isOpen() && scan.record.visible)
      box.extend(scan.sample->mainBounds().transformed(scan.placed.scanToScene));
  }
  return box;
}

}  // namespace lucerna::app
