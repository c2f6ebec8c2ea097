#include "app/gui/file_actions.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

#include "app/copy_project.h"
#include "app/demo_project.h"
#include "app/gui/meshes/mesh_actions.h"
#include "app/gui/paths.h"
#include "app/gui/save_dialog.h"
#include "app/gui/scan_facts.h"
#include "app/gui/team_actions.h"
#include "app/kept_projects.h"
#include "cloud/demo/catacomb.h"
#include "cloud/open_points.h"
#include "mesh/load_mesh.h"

namespace lucerna::app::gui {
namespace fs = std::filesystem;
namespace {

constexpr const char* lastProjectKey = "lastProject";

}  // namespace

FileActions::FileActions(Workspace& workspace) : workspace_(workspace) {
  workspace.window.setAcceptDrops(true);
  workspace.window.installEventFilter(this);
  QMenu& menu = workspace.fileMenu;
  workspace.addAction(menu, "newProject", tr("&New Project…"), QKeySequence::New, [this] { newProject(); });
  workspace.addAction(menu, "openProject", tr("Open &Project…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
    const QString folder =
        QFileDialog::getExistingDirectory(&workspace_.window, tr("Open a Project or a Potree Folder"));
    if (!folder.isEmpty()) open({toPath(folder)});
  });
  workspace.toolBar.addAction(
      workspace.addAction(menu, "open", tr("&Open Scans…"), QKeySequence::Open, [this] {
        if (const auto paths = askForScans(); !paths.empty()) openScans(paths);
      }));
  workspace.needsWriting(
      workspace.addAction(menu, "addScans", tr("&Add Scans to Project…"), Qt::CTRL | Qt::Key_I, [this] {
        for (const fs::path& path : askForScans()) addScan(path);
      }));
  workspace.needsWriting(workspace.addAction(menu, "addMeshes", tr("Add &Meshes to Project…"), {}, [this] {
    for (const fs::path& path : askForMeshes(workspace_.window)) addMesh(workspace_, path);
  }));
  workspace.addAction(menu, "demo", tr("Open the &Demo"), {}, [this] { openDemo(); });
  menu.addSeparator();
  workspace.needsProject(workspace.addAction(menu, "saveAs", tr("&Save Project As…"), QKeySequence::SaveAs,
                                             [this] { saveProjectAs(); }));
  workspace.toolBar.addSeparator();

  connect(&workspace.document, &Document::opened, this, [this] {
    const Document& document = workspace_.document;
    QStringList title{toText(document.folder().filename())};
    if (document.server()) title << QString::fromStdString(*document.server());
    if (document.isReadOnly()) title << tr("read-only");
    workspace_.window.setWindowTitle(title.join(" · "));
    QSettings().setValue(lastProjectKey, toText(workspace_.document.folder()));
  });
}

void FileActions::open(std::vector<fs::path> paths) {
  if (paths.size() == 1 && db::Project::isFolder(paths.front())) {
    openProject(
        tr("Opening"), [folder = paths.front()](Progress&) { return db::Project::open(folder); }, {},
        paths.front());
  } else if (workspace_.document.isOpen() && !workspace_.document.isReadOnly()) {
    for (const fs::path& path : paths) mesh::isMeshFile(path) ? addMesh(workspace_, path) : addScan(path);
  } else if (!paths.empty()) {
    openScans(paths);
  }
}

void FileActions::reopenLast() {
  const fs::path folder = toPath(QSettings().value(lastProjectKey).toString());
  if (!folder.empty() && db::Project::isFolder(folder)) open({folder});
}

bool FileActions::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) return false;
  auto& drop = *static_cast<QDropEvent*>(event);
  std::vector<fs::path> paths;
  for (const QUrl& url : drop.mimeData()->urls()) {
    if (url.isLocalFile()) paths.push_back(toPath(url.toLocalFile()));
  }
  if (paths.empty()) return false;
  drop.setDropAction(Qt::CopyAction);
  drop.accept();
  if (event->type() == QEvent::Drop) open(std::move(paths));
  return true;
}

void FileActions::openProject(const QString& title, std::function<db::Project(Progress&)> prepare,
                              Jobs::Finish then, const fs::path& folder) {
  workspace_.jobs->start(
      title,
      [this, folder, prepare = std::move(prepare),
       then = std::move(then)](Progress& progress) -> Jobs::Finish {
        try {
          const auto project = std::make_shared<db::Project>(prepare(progress));
          const auto contents = std::make_shared<Document::Contents>(Document::Contents::of(*project));
          return [this, project, contents, then] {
            workspace_.document.open(std::move(*project), std::move(*contents));
            for (const SiteScan& scan : workspace_.document.site().scans) {
              if (!scan.isOpen()) workspace_.banner.warn(QString::fromStdString(scan.failure));
            }
            if (then) then();
          };
        } catch (const db::NeedsConsent& needs) {
          return [this, needs] { askForConsent(workspace_, needs, [this, needs] { open({needs.folder}); }); };
        } catch (const Error& error) {
          if (folder.empty() || !db::Project::serverOf(folder)) throw;
          return [this, folder, failure = QString::fromUtf8(error.what())] {
            offerAnotherRole(workspace_, folder, failure, [this, folder] { open({folder}); });
          };
        }
      });
}

void FileActions::openScans(const std::vector<fs::path>& paths) {
  const auto reports = std::make_shared<QStringList>();
  openProject(
      toText(paths.front().filename()),
      [paths, reports](Progress& progress) {
        return keptProjectFor(paths, progress, [&](const PreparedScan& scan) { *reports << reportOn(scan); });
      },
      [this, reports] {
        if (!reports->isEmpty()) workspace_.banner.inform(reports->join('\n'));
      });
}

void FileActions::addScan(const fs::path& path) {
  workspace_.jobs->start(
      toText(path.filename()),
      [this, path, project = workspace_.document.folder()](Progress& progress) -> Jobs::Finish {
        const PreparedScan scan = prepareScan(project, path, progress);
        return [this, project, scan, report = reportOn(scan)] {
          if (workspace_.document.folder() != project) {  // The user has moved on to another.
            workspace_.jobs->start(tr("Saving"), [project, scan](Progress&) -> Jobs::Finish {
              db::Project::open(project).save(scan.record);
              return [] {};
            });
            return;
          }
          workspace_.edits.save(scan.record, tr("Add Scan"));
          workspace_.banner.inform(report);
        };
      });
}

void FileActions::newProject() {
  const auto folder = askWhereToSave(workspace_.window, tr("Name the New Project's Folder"), {}, {});
  if (!folder) return;
  openProject(tr("Making the project"), [folder](Progress&) { return db::Project::create(*folder); });
}

void FileActions::saveProjectAs() {
  const fs::path from = workspace_.document.folder();
  const auto to =
      askWhereToSave(workspace_.window, tr("Name the Copy's Folder"), toText(from.filename()), {});
  if (!to) return;
  workspace_.document.flush();
  const std::uint64_t edits = workspace_.document.editCount();
  workspace_.jobs->start(tr("Saving"), [this, from, to, edits](Progress& progress) -> Jobs::Finish {
    copyProject(from, *to, progress);
    return [this, from, to, edits] {
      workspace_.document.flush();
      if (workspace_.document.folder() == from && workspace_.document.editCount() == edits)
        return open({*to});
      workspace_.banner.warn(tr("The copy in %1 lacks the changes that you made while it was being saved, "
                                "so it has not been opened.")
                                 .arg(toText(*to)));
    };
  });
}

void FileActions::openDemo() {
  openProject(tr("Demo"), [](Progress& progress) {
    using cloud::demo::Catacomb;
    const fs::path folder = keptProjectsFolder() / "Catacomb";
    if (!db::Project::isFolder(folder))
      makeDemoProject(folder, Catacomb::defaultPoints, Catacomb::defaultSeed, progress, DemoNotes::With);
    return db::Project::open(folder);
  });
}

std::vector<fs::path> FileActions::askForScans() {
  QStringList patterns;
  for (const std::string& extension : cloud::readableExtensions()) {
    const QString pattern = "*" + QString::fromStdString(extension);
    patterns << pattern << pattern.toUpper();
  }
  std::vector<fs::path> paths;
  const QString filter = tr("Scans (%1);;All files (*)").arg(patterns.join(' '));
  for (const QString& file : QFileDialog::getOpenFileNames(&workspace_.window, tr("Open Scans"), {}, filter))
    paths.push_back(toPath(file));
  return paths;
}

}  // namespace lucerna::app::gui
