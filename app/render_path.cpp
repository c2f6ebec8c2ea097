#include "app/render_path.h"

#include "app/named_views.h"
#include "cloud/import_scan.h"
#include "core/error.h"

namespace lucerna::app {

namespace fs = std::filesystem;

DrawnPath::DrawnPath(const fs::path& path, const std::optional<std::string>& namedView,
                     const std::optional<std::string>& colourBy, const fs::path& output, Progress& progress) {
  Site& site = subject_.site;
  subject_.name = fs::weakly_canonical(path).filename();
  if (db::Project::isFolder(path)) {
    db::Project project = db::Project::open(path);
    site = Site::open(project);
    home_ = project.home();
    std::vector<annotations::Group> groups = project.groups();
    if (namedView) {
      const NamedView view = viewNamed(project, *namedView);
      showScansOf(view, site);
      for (annotations::Group& group : groups)
        group.visible = std::ranges::count(view.hiddenGroups, group.id) == 0;
      subject_.clipping = clippingOf(view, site.world);
      subject_.light = view.light;
      camera_ = cameraOf(view, site.world);
    }
    site.requireOpen();
    subject_.addVisible(project.annotations(), groups, *project.blobs(), progress);
  } else if (namedView) {
    throw Error("'{}' is no project, and so has no named views. Name a project's folder.", path.string());
  } else if (const auto folder = cloud::scanFolderOf(path)) {
    site = Site::ofScan(*folder);
  } else {
    const fs::path scan = imported_.emplace(fs::absolute(output).parent_path()).path() / "scan";
    cloud::importScan({path}, scan, progress);
    site = Site::ofScan(scan);
  }

  for (SiteScan& scan : site.scans) {
    if (colourBy && scan.record.visible) scan.colourBy(*colourBy);
  }
}

}  // namespace lucerna::app
