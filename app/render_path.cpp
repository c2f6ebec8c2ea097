#include "app/render_path.h"

#include "cloud/import_scan.h"
#include "core/temporary_folder.h"

namespace lucerna::app {

namespace fs = std::filesystem;

cloud::PixelSize renderPath(const fs::path& path, PictureRequest request,
                            const std::optional<std::string>& colourBy, const cuda::Device& device,
                            const fs::path& picture, Progress& progress) {
  checkPicturePath(picture);
  std::optional<TemporaryFolder> imported;
  Site site;
  if (db::Project::isFolder(path)) {
    db::Project project = db::Project::open(path);
    site = Site::open(project);
    site.requireOpen();
    request.home = project.home();
    const std::vector<annotations::Group> groups = project.groups();
    for (const annotations::Annotation& annotation : project.annotations()) {
      const auto found = std::ranges::find(groups, annotation.group, &annotations::Group::id);
      const annotations::Group* group = found != groups.end() ? &*found : nullptr;
      if (!annotation.region || !isVisibleIn(group, annotation)) continue;
      request.regions.push_back({project.region(*annotation.region), colourIn(group, annotation),
                                 render::Emphasis::Inactive, static_cast<int>(annotation.priority)});
    }
  } else if (const auto folder = cloud::scanFolderOf(path)) {
    site = Site::ofScan(*folder);
  } else {
    const fs::path scan = imported.emplace(fs::absolute(picture).parent_path()).path() / "scan";
    cloud::importScan({path}, scan, progress);
    site = Site::ofScan(scan);
  }

  for (SiteScan& scan : site.scans) {
    if (colourBy && scan.record.visible) scan.colourBy(*colourBy);
  }
  return savePicture(site, request, device, picture, progress);
}

}  // namespace lucerna::app
