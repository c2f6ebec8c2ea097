#include "app/gui/analysis/result_actions.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/analysis/export_findings.h"
#include "app/analysis/report.h"
#include "app/gui/drawing/drawing_actions.h"
#include "app/gui/icons.h"
#include "app/gui/paths.h"
#include "app/gui/save_dialog.h"

namespace lucerna::app::gui {
namespace {

void exportGrid(Workspace& workspace, Results& results) {
  const auto file = askWhereToSave(workspace.window, QObject::tr("Export Grid"),
                                   QString::fromStdString(results.kept()->name), {"NumPy (*.npy)"});
  if (!file) return;
  results.start(
      toText(file->filename()),
      [&workspace, file](const Findings& findings, annotations::Blobs&, Progress&) -> Jobs::Finish {
        QStringList written;
        for (const auto& path : analysis::exportVolumes(findings, *file, PendingPath::IfExists::Replace))
          written << toText(path);
        return [&workspace, written] {
          workspace.banner.inform(QObject::tr("Wrote %1.").arg(written.join(", ")));
        };
      });
}

void exportResult(Workspace& workspace, Results& results, const ShownField& shown) {
  if (!results.findings()->result.volumes.empty()) return exportGrid(workspace, results);
  const auto file = askWhereToSave(workspace.window, QObject::tr("Export Result"),
                                   QString::fromStdString(results.kept()->name),
                                   {"LAS (*.las)", "PLY (*.ply)", "CSV (*.csv)"});
  if (!file) return;
  const auto scan = shown.field() != nullptr ? std::optional(shown.field()->scan) : std::nullopt;
  results.start(
      toText(file->filename()),
      [&workspace, scan, file](const Findings& findings, annotations::Blobs&,
                               Progress& progress) -> Jobs::Finish {
        return [&workspace, file,
                points = analysis::exportFindings(findings, scan, *file, progress,
                                                  PendingPath::IfExists::Replace)] {
          workspace.banner.inform(QObject::tr("Wrote %L1 points to %2.").arg(points).arg(toText(*file)));
        };
      });
}

}  // namespace

void addResultActions(Workspace& workspace, Results& results, ShownField& shown, ToolMenu& tools) {
  QMenu& menu = workspace.analysisMenu;
  menu.addSeparator();
  QAction* copy = workspace.addAction(menu, "copyResult", QObject::tr("&Copy Result as Text"), {}, [&] {
    QGuiApplication::clipboard()->setText(QString::fromStdString(analysis::reportText(*results.findings())));
    workspace.banner.inform(QObject::tr("The result is on the clipboard."));
  });
  QAction* save = workspace.addAction(menu, "exportResult", QObject::tr("&Export Points with Values…"), {},
                                      [&] { exportResult(workspace, results, shown); });
  QAction* report = workspace.addAction(menu, "resultReport", QObject::tr("Sa&ve Result as Report…"), {},
                                        [&] { saveReportOfResult(workspace, results); });
  QAction* again = workspace.addAction(menu, "runAgain", QObject::tr("&Run Again…"), {},
                                       [&] { tools.repeat(*results.findings()); });
  QAction* remove = workspace.addAction(menu, "deleteResult", QObject::tr("&Delete Result"), {},
                                        [&] { results.removeOpen(); });
  save->setIcon(icon("export"));
  remove->setIcon(icon("delete"));

  const auto follow = [=, &document = workspace.document, &results] {
    const Findings* findings = results.findings().get();
    for (QAction* reading : {copy, report}) reading->setEnabled(findings != nullptr);
    const bool hasGrid = findings != nullptr && !findings->result.volumes.empty();
    save->setText(hasGrid ? QObject::tr("&Export Grid…") : QObject::tr("&Export Points with Values…"));
    save->setEnabled(hasGrid ||
                     (findings != nullptr && (!findings->result.fields.empty() || findings->result.motion)));
    for (QAction* edit : {again, remove}) edit->setEnabled(findings != nullptr && !document.isReadOnly());
  };
  follow();
  QObject::connect(&results, &Results::changed, copy, follow);
}

}  // namespace lucerna::app::gui
