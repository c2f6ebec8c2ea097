#include "app/project_scans.h"

#include "cloud/import_scan.h"
#include "cloud/scan.h"
#include "core/error.h"
#include "db/project_draft.h"

namespace lucerna::app {
namespace fs = std::filesystem;

PreparedScan prepareScan(const fs::path& project, const fs::path& path, Progress& progress) {
  PreparedScan prepared;
  if (const auto inPlace = cloud::scanFolderOf(path)) {
    prepared.record.folder = fs::canonical(*inPlace);
  } else {
    prepared.record.folder = db::freeScanFolder(project, path.stem());
    prepared.counts = cloud::importScan({path}, prepared.record.folder, progress);
  }
  const cloud::Scan scan(prepared.record.folder);
  prepared.record.name =
      scan.info().name.empty() ? prepared.record.folder.filename().string() : scan.info().name;
  prepared.counts.points = scan.info().points;
  return prepared;
}

std::vector<PreparedScan> makeProject(const fs::path& folder, std::span<const fs::path> paths,
                                      Progress& progress) {
  // A mistyped path should not cost the imports before it.
  for (const fs::path& path : paths) {
    std::error_code failure;
    if (!fs::exists(fs::status(path, failure))) {
      throw Error("Cannot open '{}': {}. Check the path.", path.string(), failure.message());
    }
  }

  db::ProjectDraft draft(folder);
  std::vector<PreparedScan> scans;
  std::vector<db::ProjectScan> records;
  for (const fs::path& path : paths) {
    scans.push_back(prepareScan(draft.folder(), path, progress));
    records.push_back(scans.back().record);
  }
  const fs::path target = fs::weakly_canonical(fs::absolute(folder));
  draft.commit(records);
  for (PreparedScan& scan : scans) {
    const fs::path inside = scan.record.folder.lexically_relative(draft.folder());
    if (*inside.begin() != "..") scan.record.folder = target / inside;
  }
  return scans;
}

}  // namespace lucerna::app
