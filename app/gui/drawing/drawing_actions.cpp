#include "app/gui/drawing/drawing_actions.h"

#include "app/gui/analysis/results.h"
#include "app/gui/drawing/drawing_dialog.h"
#include "app/gui/paths.h"
#include "app/gui/save_dialog.h"
#include "app/report/catalogue.h"
#include "app/report/result_report.h"

namespace lucerna::app::gui {
namespace {

std::optional<std::filesystem::path> askForReport(Workspace& workspace, const std::string& name) {
  return askWhereToSave(workspace.window, QObject::tr("Save Report"), QString::fromStdString(name),
                        {"PDF (*.pdf)"});
}

Jobs::Finish tellOfReport(Banner& banner, const std::filesystem::path& file) {
  return [&banner, file] { banner.inform(QObject::tr("Wrote %1.").arg(toText(file))); };
}

/// Of the chosen group, or else of all.
void saveReportOfNotes(Workspace& workspace) {
  Document& document = workspace.document;
  document.collectEdits();
  const Notes& notes = document.notes();
  report::Catalogue catalogue{
      document.folder().filename(), document.site(),        notes.annotations.copy(),     notes.groups.copy(),
      notes.measurements.copy(),    notes.waypoints.copy(), workspace.viewport.clipping()};
  if (const Group* group = document.chosenGroup()) catalogue.narrowTo(*group);
  const auto file = askForReport(workspace, catalogue.title);
  if (!file) return;
  workspace.startOnBlobs(
      toText(file->filename()), [&workspace, catalogue = std::move(catalogue), file = *file](
                                    annotations::Blobs& blobs, Progress& progress) {
        saveCatalogue(catalogue, blobs, cuda::Device::choose(cuda::DeviceChoice::Cpu), file, progress);
        return tellOfReport(workspace.banner, file);
      });
}

}  // namespace

void addDrawingActions(Workspace& workspace) {
  QMenu& menu = workspace.fileMenu;
  workspace.needsProject(
      workspace.addAction(menu, "drawPlan", QObject::tr("P&lan or Section…"), {}, [&workspace] {
        auto* dialog = workspace.window.findChild<DrawingDialog*>();
        if (dialog == nullptr) {
          dialog = new DrawingDialog(workspace);
          dialog->move(
              workspace.viewport.mapToGlobal(QPoint(16, 16)));  // Aside, since the cut is picked in the view.
        }
        dialog->show();
        dialog->raise();
      }));
  QAction* report = workspace.addAction(menu, "saveReport", QObject::tr("Repo&rt…"), {},
                                        [&workspace] { saveReportOfNotes(workspace); });
  workspace.needsProject(report);
  QObject::connect(&workspace.document, &Document::chosenChanged, report, [&workspace, report] {
    report->setText(workspace.document.chosenGroup() != nullptr ? QObject::tr("Repo&rt of Group…")
                                                                : QObject::tr("Repo&rt…"));
  });
}

void saveReportOfResult(Workspace& workspace, Results& results) {
  const auto file = askForReport(workspace, results.kept()->name);
  if (!file || results.kept() == nullptr) return;
  results.start(toText(file->filename()),
                [&workspace, kept = *results.kept(), site = workspace.document.site(),
                 clipping = workspace.viewport.clipping(),
                 file = *file](const Findings& findings, annotations::Blobs&, Progress& progress) {
                  report::saveResultReport(kept, findings, site, clipping, file, progress);
                  return tellOfReport(workspace.banner, file);
                });
}

}  // namespace lucerna::app::gui
