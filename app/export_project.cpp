#include "app/export_project.h"

#include "app/named_views.h"
#include "cloud/export_points.h"
#include "core/error.h"
#include "db/project.h"

namespace lucerna::app {

std::uint64_t exportSite(const Site& site, const std::optional<Selection>& region,
                         const std::filesystem::path& file, Progress& progress,
                         PendingPath::IfExists ifExists, const Clipping& clipping) {
  std::vector<cloud::ExportedScan> scans;
  for (const SiteScan& scan : site.scans) {
    const bool wanted = region ? std::ranges::count(region->parts, scan.record.id, &SelectionPart::scan) > 0
                               : scan.record.visible;
    if (!wanted) continue;
    if (!scan.isOpen()) throw Error("{}", scan.failure);
    cloud::ExportedScan exported{scan.placed.scan, std::nullopt, scan.placed.scanToScene,
                                 clipping.kept().before(scan.placed.scanToScene)};
    // Dividing, unlike multiplying by the inverse, gives exactly the identity for a scan that has not moved.
    exported.scanToWorld.affine().array().colwise() /= site.world.metresPerUnit.array();
    if (region) exported.filter.emplace(*region, scan.record.id, exported.scan->info().quantisation);
    scans.push_back(std::move(exported));
  }
  return cloud::exportScans(scans, site.world.crs, file, progress, ifExists);
}

std::uint64_t exportProject(const std::filesystem::path& folder, const std::optional<std::string>& title,
                            const std::optional<std::string>& viewName, const std::filesystem::path& file,
                            Progress& progress, PendingPath::IfExists ifExists) {
  db::Project project = db::Project::open(folder);
  std::optional<Selection> region;
  if (title) {
    const std::optional<annotations::ContentHash> hash = project.annotationTitled(*title).region;
    if (!hash) throw Error("The annotation '{}' has no region to export. Paint one first.", *title);
    region = project.region(*hash);
  }
  Site site = Site::open(project);
  if (!viewName) return exportSite(site, region, file, progress, ifExists);
  const NamedView view = viewNamed(project, *viewName);
  showScansOf(view, site);
  return exportSite(site, region, file, progress, ifExists, clippingOf(view, site.world));
}

}  // namespace lucerna::app
