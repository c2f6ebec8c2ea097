#include "app/exchange/holdings.h"

namespace lucerna::app {

Holdings::Holdings(std::string projectName, const Site& site, Notebook notebook,
                   std::shared_ptr<annotations::Blobs> projectBlobs)
    : name(std::move(projectName)),
      notes(std::move(notebook)),
      world(site.world),
      blobs(std::move(projectBlobs)) {
  for (const SiteScan& scan : site.scans) {
    ScanPrint& print = scans.emplace_back(ScanPrint{scan.record.id, scan.record.name});
    if (!scan.isOpen()) continue;
    print.points = scan.placed.scan->info().points;
    print.bounds = scan.placed.scan->info().bounds;
  }
  if (const Box bounds = site.mainBounds(); !bounds.isEmpty()) middle = world.toWorld(bounds.center());
}

Holdings::Holdings(db::Project& project, const Site& site)
    : Holdings(project.name(), site, {project.annotations(), project.groups(), project.types()},
               project.blobs()) {}

const ScanPrint* Holdings::scanLike(const ScanPrint& other) const {
  // A region is a volume, so it also fits a thinned copy, whose box is a little smaller.
  const auto likeness = [&](const ScanPrint& scan) {
    if (scan.id == other.id) return 8;
    const int named = scan.name == other.name ? 1 : 0;
    if (scan.points == 0 || other.points == 0) return named;
    const double apart =
        ((scan.bounds.min() - other.bounds.min()).norm() + (scan.bounds.max() - other.bounds.max()).norm()) /
        std::max(other.bounds.diagonal().norm(), 1e-9);
    if (apart < 1e-3 && scan.points == other.points) return 4 + named;
    return apart < 0.05 && named == 1 ? 2 : 0;
  };
  const auto best = std::ranges::max_element(scans, {}, likeness);
  return best != scans.end() && likeness(*best) > 0 ? &*best : nullptr;
}

}  // namespace lucerna::app
