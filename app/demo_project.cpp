#include "app/demo_project.h"

#include "app/demo/guidance.h"
#include "app/demo/notes.h"
#include "cloud/build_scan.h"
#include "cloud/demo/catacomb.h"
#include "db/project_draft.h"

namespace lucerna::app {

void makeDemoProject(const std::filesystem::path& folder, std::uint64_t points, std::uint64_t seed,
                     Progress& progress, DemoNotes notes) {
  const cloud::demo::Catacomb catacomb(points, seed);
  PendingPath pending(folder, PendingPath::IfExists::Refuse);
  db::ProjectDraft draft(pending.path());
  const std::string& name = catacomb.info().name;
  const db::ProjectScan scan{.name = name, .folder = db::freeScanFolder(draft.folder(), name)};
  cloud::buildScan(catacomb, scan.folder, progress);
  draft.commit({&scan, 1}, catacomb.plan().opening);
  if (notes == DemoNotes::With) {
    db::Project project = db::Project::open(pending.path());
    addDemoNotes(project, catacomb.plan(), progress);
    addDemoGuidance(project, catacomb.plan(), progress);
    project.flush();
  }
  pending.commit();
}

}  // namespace lucerna::app
