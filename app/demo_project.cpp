#include "app/demo_project.h"

#include "app/demo/guidance.h"
#include "app/demo/meshes.h"
#include "app/demo/notes.h"
#include "cloud/build_scan.h"
#include "cloud/demo/later_catacomb.h"
#include "db/project_draft.h"

namespace lucerna::app {

void makeDemoProject(const std::filesystem::path& folder, std::uint64_t points, std::uint64_t seed,
                     Progress& progress, DemoNotes notes) {
  const cloud::demo::Catacomb catacomb(points, seed);
  PendingPath pending(folder, PendingPath::IfExists::Refuse);
  db::ProjectDraft draft(pending.path());
  std::vector<db::ProjectScan> scans;
  const auto add = [&](const cloud::PointSource& source, bool isVisible) {
    const std::string& name = source.info().name;
    scans.push_back({.name = name, .folder = db::freeScanFolder(draft.folder(), name), .visible = isVisible});
    cloud::buildScan(source, scans.back().folder, progress);
  };
  add(catacomb, true);
  if (notes == DemoNotes::With) {
    constexpr std::uint64_t mostLater = 20'000'000;
    add(cloud::demo::LaterCatacomb(std::clamp(points / 2, cloud::demo::Catacomb::minPoints, mostLater), seed),
        false);
  }
  draft.commit(scans, catacomb.plan().opening);
  if (notes == DemoNotes::With) {
    db::Project project = db::Project::open(pending.path());
    addDemoNotes(project, catacomb.plan(), progress);
    addDemoGuidance(project, catacomb.plan(), progress);
    addDemoMeshes(project, catacomb.plan());
    project.flush();
  }
  pending.commit();
}

}  // namespace lucerna::app
