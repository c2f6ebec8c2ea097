#include "app/gui/analysis/results.h"

namespace lucerna::app::gui {

Results::Results(Workspace& workspace) : workspace_(workspace) {
  connect(&workspace.document, &Document::opened, this, &Results::close);
  connect(&workspace.document, &Document::resultsChanged, this, &Results::follow);
  connect(&workspace.document, &Document::siteChanged, this, &Results::follow);
}

void Results::run(const analysis::ToolEntry& tool, const analysis::Request& request) {
  const QString title = QString::fromStdString(tool.description.title);
  const Document& document = workspace_.document;
  analysis::ProjectShapes own{document.folder(), document.notes().meshes.copy()};
  if (tool.takesRegionsAsShapes()) own.addRegionsOf(document.notes().annotations.all());
  workspace_.startOnBlobs(
      title,
      [this, tool, request, title, own = std::move(own), site = workspace_.document.site()](
          annotations::Blobs& blobs, Progress& progress) -> Jobs::Finish {
        const Findings found = analysis::run(tool, request, site, blobs, progress, own);
        std::optional<db::ProjectScan> moved;
        if (found.result.motion) moved = analysis::movedScan(site, *found.result.motion);
        return std::bind_front(&Results::adopt, this, analysis::keep(found, site, blobs, progress), moved,
                               title);
      });
}

void Results::adopt(const KeptResult& result, const std::optional<db::ProjectScan>& moved,
                    const QString& action) {
  const SiteScan* scan = moved ? workspace_.document.site().find(moved->id) : nullptr;
  {
    QUndoStack& history = workspace_.edits.history();
    history.beginMacro(action);
    const auto end = qScopeGuard([&] { history.endMacro(); });
    if (scan != nullptr && scan->isOpen()) workspace_.edits.place(moved->id, moved->placement, action);
    workspace_.edits.apply({.results = {{{}, result}}}, action);
  }
  if (scan != nullptr)
    workspace_.banner.inform(
        tr("'%1' has been moved. Edit > Undo puts it back.").arg(QString::fromStdString(moved->name)));
  open(result.id, Opening::WithField);
}

void Results::open(ResultId id, Opening opening) {
  const KeptResult* result = workspace_.document.notes().results.find(id);
  if (result == nullptr || (opening == Opening::Quietly && wanted_ == id && open_ != id)) return;
  wanted_ = id;
  workspace_.startOnBlobs(
      QString::fromStdString(result->name),
      [this, result = *result, opening, site = workspace_.document.site()](
          annotations::Blobs& blobs, Progress& progress) -> Jobs::Finish {
        return [this, id = result.id, opening, standing = analysis::standingOf(result, site),
                found = std::make_shared<const Findings>(analysis::recall(result, site, blobs, progress))] {
          if (wanted_ != id) return;
          open_ = id;
          findings_ = found;
          standing_ = standing;
          Q_EMIT changed();
          if (opening == Opening::WithField) Q_EMIT presented();
          follow();
        };
      });
}

const KeptResult* Results::kept() const {
  return open_ ? workspace_.document.notes().results.find(*open_) : nullptr;
}

void Results::start(const QString& title, Work work) {
  if (kept() == nullptr) return;
  workspace_.startOnBlobs(title,
                          [work = std::move(work), result = *kept(), site = workspace_.document.site()](
                              annotations::Blobs& blobs, Progress& progress) {
                            return work(analysis::recall(result, site, blobs, progress), blobs, progress);
                          });
}

void Results::removeOpen() {
  if (kept() != nullptr) workspace_.edits.apply({.results = {{*kept(), {}}}}, tr("Delete Result"));
}

void Results::close() {
  if (wanted_ == open_) wanted_.reset();
  open_.reset();
  findings_.reset();
  Q_EMIT changed();
}

void Results::follow() {
  if (!open_) return;
  if (kept() == nullptr) return close();
  const analysis::Standing before =
      std::exchange(standing_, analysis::standingOf(*kept(), workspace_.document.site()));
  if (before == standing_) return;
  Q_EMIT changed();
  if (std::max(before, standing_) > analysis::Standing::ScanMoved) open(*open_, Opening::Quietly);
}

}  // namespace lucerna::app::gui
