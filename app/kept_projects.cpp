#include "app/kept_projects.h"

#include <QDir>
#include <QStandardPaths>
#include <set>

#include "app/project_meshes.h"
#include "app/site.h"
#include "core/error.h"
#include "core/file.h"
#include "db/project_draft.h"
#include "mesh/load_mesh.h"

namespace lucerna::app {
namespace fs = std::filesystem;
namespace {

std::string hashOf(const std::string& text) {
  return annotations::ContentHash::of(std::as_bytes(std::span(text))).text();
}

/// The same for a path each time, so that its scan is found again in the project.
ScanId idOf(const fs::path& source) {
  return ScanId::parse(
      hashOf(source).substr(0, 32).insert(20, "-").insert(16, "-").insert(12, "-").insert(8, "-"));
}

/// A file in an imported scan's folder that is named after the state its source was in.
fs::path stampOf(const fs::path& source) {
  return fmt::format("imported-from-{}-{:x}", fs::file_size(source),
                     static_cast<std::uint64_t>(fs::last_write_time(source).time_since_epoch().count()));
}

/// A PLY file opens as a scan, also if it has faces.
bool opensAsMesh(const fs::path& source) {
  return mesh::hasMeshExtension(source) && fs::is_regular_file(source) &&
         QString::fromStdString(source.extension()).toLower() != ".ply";
}

void refreshMesh(db::Project& project, const fs::path& source) {
  ProjectMesh mesh = importMesh(source, Site::open(project).world, *project.blobs());
  mesh.id = {idOf(source).uuid};
  annotations::Change<ProjectMesh> change{{}, mesh};
  for (const ProjectMesh& known : project.meshes()) {
    if (known.id == mesh.id) change = {known, known};
  }
  change.after->mesh = mesh.mesh;
  project.apply({.meshes = {change}});
}

class Importer {
public:
  Importer(Progress& progress, const std::function<void(const PreparedScan&)>& onImported)
      : progress_(progress), onImported_(onImported) {}

  [[nodiscard]] db::ProjectScan import(const fs::path& project, const fs::path& source) const {
    const bool isFile = fs::is_regular_file(source);
    const fs::path stamp = isFile ? stampOf(source) : fs::path();
    PreparedScan scan = prepareScan(project, source, progress_);
    scan.record.id = idOf(source);
    if (isFile) {
      File(scan.record.folder / stamp, File::Mode::Create).sync();
      onImported_(scan);
    }
    return scan.record;
  }

  void refresh(db::Project& project, const fs::path& source) const {
    const std::vector<db::ProjectScan> scans = project.scans();
    const auto known = std::ranges::find(scans, idOf(source), &db::ProjectScan::id);
    if (known == scans.end()) {
      project.save(import(project.folder(), source));
    } else if (fs::is_regular_file(source) && !fs::exists(known->folder / stampOf(source))) {
      db::ProjectScan renewed = *known;
      renewed.folder = import(project.folder(), source).folder;
      project.save(renewed);
      project.flush();
      if (known->folder != renewed.folder && known->folder.parent_path() == renewed.folder.parent_path())
        fs::remove_all(known->folder);
    }
  }

private:
  Progress& progress_;
  const std::function<void(const PreparedScan&)>& onImported_;
};

}  // namespace

fs::path keptProjectsFolder() {
  return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filesystemPath() /
         "lucerna/projects";
}

db::Project keptProjectFor(std::span<const fs::path> scans, Progress& progress,
                           const std::function<void(const PreparedScan&)>& onImported) {
  std::set<fs::path> sources;
  for (const fs::path& path : scans) {
    std::error_code failure;
    sources.insert(fs::canonical(path, failure));
    if (failure) throw Error("Cannot open '{}': {}. Check the path.", path.string(), failure.message());
  }
  std::string key;
  for (const fs::path& source : sources) key.append(source).push_back('\0');
  const fs::path folder = keptProjectsFolder() / hashOf(key).substr(0, 12) / sources.begin()->stem();

  const Importer importer(progress, onImported);
  if (!db::Project::isFolder(folder)) {
    db::ProjectDraft draft(folder);
    std::vector<db::ProjectScan> records;
    records.reserve(sources.size());
    for (const fs::path& source : sources) {
      if (!opensAsMesh(source)) records.push_back(importer.import(draft.folder(), source));
    }
    draft.commit(records);
  }
  db::Project project = db::Project::open(folder);
  for (const fs::path& source : sources)
    opensAsMesh(source) ? refreshMesh(project, source) : importer.refresh(project, source);
  return project;
}

}  // namespace lucerna::app
