#include "app/gui/export_actions.h"

#include "app/export_project.h"
#include "app/gui/paths.h"
#include "app/gui/save_dialog.h"
#include "app/picture.h"
#include "cloud/export_points.h"
#include "core/error.h"

namespace lucerna::app::gui {
namespace {

void exportPoints(Workspace& workspace, const std::string& name, Site site, std::optional<Selection> region) {
  QStringList kinds;
  for (const std::string& extension : cloud::writableExtensions()) {
    const QString text = QString::fromStdString(extension);
    kinds << QString("%1 (*%2)").arg(text.mid(1).toUpper(), text);
  }
  const auto file =
      askWhereToSave(workspace.window, QObject::tr("Export Points"), QString::fromStdString(name), kinds);
  if (!file) return;
  workspace.jobs->start(toText(file->filename()),
                        [&workspace, site = std::move(site), region = std::move(region), file,
                         clipping = workspace.viewport.clipping()](Progress& progress) -> Jobs::Finish {
                          const std::uint64_t points = exportSite(site, region, *file, progress,
                                                                  PendingPath::IfExists::Replace, clipping);
                          return [&workspace, points, file, isClipped = !clipping.isNone()] {
                            const QString line =
                                isClipped
                                    ? QObject::tr("Wrote the %L1 points that are not clipped away to %2.")
                                    : QObject::tr("Wrote %L1 points to %2.");
                            workspace.banner.inform(line.arg(points).arg(toText(*file)));
                          };
                        });
}

/// The chosen region or scan, or else all that is visible.
void exportChosen(Workspace& workspace) {
  Document& document = workspace.document;
  if (const Annotation* annotation = document.chosen()) {
    if (!annotation->region) throw Error("'{}' has no region to export. Paint one first.", annotation->title);
    exportPoints(workspace, annotation->title, document.site(),
                 document.media().regionNow(*annotation->region));
  } else if (const SiteScan* scan = document.chosenScan()) {
    Site alone{document.site().world, {*scan}};
    alone.scans.front().record.visible = true;
    exportPoints(workspace, scan->record.name, std::move(alone), {});
  } else {
    exportPoints(workspace, document.folder().filename(), document.site(), {});
  }
}

void savePictureOfView(Workspace& workspace) {
  const auto file =
      askWhereToSave(workspace.window, QObject::tr("Save Picture"),
                     toText(workspace.document.folder().filename()), {"PNG (*.png)", "JPEG (*.jpg)"});
  if (!file) return;
  workspace.jobs->start(toText(file->filename()),
                        [image = workspace.viewport.grabFramebuffer(), file](Progress&) -> Jobs::Finish {
                          saveImage(image, *file);
                          return [] {};
                        });
}

}  // namespace

void addExportActions(Workspace& workspace) {
  QMenu& menu = workspace.fileMenu;
  menu.addSeparator();
  QAction* points = workspace.addAction(menu, "export", QObject::tr("&Export Points…"), Qt::CTRL | Qt::Key_E,
                                        [&workspace] { exportChosen(workspace); });
  QObject::connect(&workspace.document, &Document::chosenChanged, points, [&workspace, points] {
    points->setText(workspace.document.chosen() != nullptr       ? QObject::tr("&Export Region…")
                    : workspace.document.chosenScan() != nullptr ? QObject::tr("&Export Scan…")
                                                                 : QObject::tr("&Export Points…"));
  });
  workspace.needsProject(points);
  workspace.needsProject(workspace.addAction(menu, "savePicture", QObject::tr("Save Pi&cture…"), {},
                                             [&workspace] { savePictureOfView(workspace); }));
}

}  // namespace lucerna::app::gui
