#include "app/site.h"

#include <algorithm>

#include "app/scan_frame.h"
#include "core/error.h"

namespace lucerna::app {
namespace {

SiteScan opened(const db::ProjectScan& record) {
  SiteScan scan{record,
                {record.id, record.isStreamed && record.url ? std::make_shared<cloud::Scan>(*record.url)
                                                            : std::make_shared<cloud::Scan>(record.folder)}};
  scan.sample = std::make_shared<cloud::ScanSample>(*scan.placed.scan);
  scan.units = cloud::unitsAt(scan.placed.scan->info().crs, scan.sample->mainBounds().center());
  scan.crsName = cloud::crsName(scan.placed.scan->info().crs);
  return scan;
}

bool haveSameSource(const db::ProjectScan& a, const db::ProjectScan& b) {
  return a.isStreamed == b.isStreamed && (a.isStreamed ? a.url == b.url : a.folder == b.folder);
}

ScanFrame frameOf(const SiteScan& scan) {
  return {scan.placed.scan->info().crs, scan.units, scan.sample->mainBounds().center()};
}

Site siteOf(std::span<const db::ProjectScan> records, std::optional<World> world, const Site& before) {
  Site site;
  for (const db::ProjectScan& record : records) {
    try {
      const SiteScan* known = before.find(record.id);
      const bool isKnown = known != nullptr && known->isOpen() && haveSameSource(known->record, record);
      SiteScan scan = isKnown ? *known : opened(record);
      if (!world) world = frameOf(scan).world();
      if (!isKnown || world != before.world) scan.unplacedToScene = frameOf(scan).toScene(*world);
      scan.update(record);
      site.scans.push_back(std::move(scan));
    } catch (const Error& error) {
      site.scans.push_back({.record = record, .failure = error.what()});
    }
  }
  site.world = world.value_or(World());
  return site;
}

}  // namespace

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

Site Site::open(db::Project& project, const Site& before) {
  Site site = siteOf(project.scans(), project.world(), before);
  for (SiteScan& scan : site.scans) {
    if (scan.isOpen() || !project.server() || scan.record.url || cloud::Scan::isFolder(scan.record.folder))
      continue;
    scan.failure = fmt::format(
        "Cannot open '{}': this machine lacks the team's scan. Copy it there, or have it put on a web server "
        "and "
        "run 'lucerna team --url'.",
        scan.record.folder.string());
  }
  return site;
}

Site Site::ofScan(const std::filesystem::path& folder) {
  Site site = siteOf(std::array{db::ProjectScan{.folder = folder}}, {}, {});
  site.requireOpen();
  return site;
}

void Site::requireOpen() const {
  for (const SiteScan& scan : scans) {
    if (scan.record.visible && !scan.isOpen()) throw Error("{}", scan.failure);
  }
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
