#include "app/gui/exchange_actions.h"

#include <QFileDialog>

#include "app/exchange/exchange.h"
#include "app/gui/paths.h"
#include "app/gui/save_dialog.h"
#include "core/error.h"

namespace lucerna::app::gui {
namespace {

std::shared_ptr<const Holdings> holdingsOf(Document& document) {
  document.collectEdits();
  const Notes& notes = document.notes();
  return std::make_shared<Holdings>(
      document.folder().filename(), document.site(),
      Notebook{notes.annotations.copy(), notes.groups.copy(), notes.types.copy()}, document.media().blobs());
}

/// More than the first line stays until it is closed.
void tell(Banner& banner, const Notices& lines) {
  QStringList text;
  for (const std::string& line : lines) text << QString::fromStdString(line);
  (banner.*(lines.size() > 1 ? &Banner::warn : &Banner::inform))(text.join('\n'));
}

void importNotes(Workspace& workspace) {
  const QString name =
      QFileDialog::getOpenFileName(&workspace.window, QObject::tr("Import Annotations"), {},
                                   QObject::tr("Annotations (*.jsonld *.json *.csv *.geojson)"));
  if (name.isEmpty()) return;
  const std::filesystem::path file = toPath(name);
  workspace.jobs->start(
      toText(file.filename()),
      [&workspace, file, here = holdingsOf(workspace.document)](Progress& progress) -> Jobs::Finish {
        const auto import = std::make_shared<const Import>(readAnnotations(*here, file, progress));
        return [&workspace, file, import, blobs = here->blobs] {
          Document& document = workspace.document;
          if (blobs != document.media().blobs())
            throw Error("'{}' was not imported, as its project has been closed. Import it again.",
                        file.string());
          document.collectEdits();
          workspace.edits.applyAsGiven(import->changes, QObject::tr("Import Annotations"));
          tell(workspace.banner, import->summary());
        };
      });
}

void exportNotes(Workspace& workspace) {
  Document& document = workspace.document;
  const auto file = askWhereToSave(
      workspace.window, QObject::tr("Export Annotations"), toText(document.folder().filename()),
      {QObject::tr("W3C Web Annotations, with regions and files (*.jsonld)"),
       QObject::tr("CSV, for spreadsheets (*.csv)"), QObject::tr("GeoJSON, for maps (*.geojson)")});
  if (!file) return;
  const auto here = holdingsOf(document);
  workspace.startOnBlobs(
      toText(file->filename()),
      [&workspace, file, here](annotations::Blobs&, Progress& progress) -> Jobs::Finish {
        Notices lines = exportAnnotations(*here, *file, PendingPath::IfExists::Replace, progress);
        lines.insert(lines.begin(), fmt::format("Annotations written to {}: {}.", file->string(),
                                                here->notes.annotations.size()));
        return [&workspace, lines] { tell(workspace.banner, lines); };
      });
}

}  // namespace

void addExchangeActions(Workspace& workspace) {
  QMenu& menu = workspace.fileMenu;
  menu.addSeparator();
  workspace.needsWriting(workspace.addAction(menu, "importNotes", QObject::tr("&Import Annotations…"), {},
                                             [&workspace] { importNotes(workspace); }));
  workspace.needsProject(workspace.addAction(menu, "exportNotes", QObject::tr("Export Anno&tations…"), {},
                                             [&workspace] { exportNotes(workspace); }));
}

}  // namespace lucerna::app::gui
