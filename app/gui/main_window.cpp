#include "app/gui/main_window.h"

#include <QScreen>

#include "app/gui/drawing/drawing_actions.h"
#include "app/gui/edit_actions.h"
#include "app/gui/exchange_actions.h"
#include "app/gui/export_actions.h"
#include "app/gui/guide/guide_actions.h"
#include "app/gui/measuring/measuring.h"
#include "app/gui/notes/group_actions.h"
#include "app/gui/paint_actions.h"
#include "app/gui/quitting.h"
#include "app/gui/side_panels.h"
#include "app/gui/status_line.h"
#include "app/gui/team_actions.h"
#include "app/gui/view_actions.h"
#include "app/gui/view_overlays.h"
#include "app/gui/viewing/viewing_actions.h"
#include "app/gui/welcome.h"

namespace lucerna::app::gui {

MainWindow::MainWindow(const render::RenderOptions& options, analysis::Toolbox tools)
    : workspace_(*this, options) {
  addExportActions(workspace_);
  addDrawingActions(workspace_);
  addExchangeActions(workspace_);
  addTeamActions(workspace_, files_);
  addQuitting(workspace_);
  addEditActions(workspace_, navigation_);
  addViewActions(workspace_, navigation_);
  addClipping(workspace_);
  addRakingLight(workspace_);
  addNamedViews(workspace_, navigation_);
  workspace_.viewMenu.addSeparator();
  workspace_.toolBar.addSeparator();
  workspace_.toolBar.addAction(workspace_.action("addNote"));
  addPaintActions(workspace_, brush_);
  addGroupActions(workspace_);
  addGuideActions(workspace_, guide_, graph_.emplace(workspace_, guide_.wayfinder()), options);
  addSidePanels(workspace_, brush_, guide_);
  addMeasuring(workspace_);
  addViewOverlays(workspace_);
  analysis_.emplace(workspace_, std::move(tools));
  addStatusLine(workspace_);
  addWelcome(workspace_);

  connect(&brush_, &BrushTool::strokeEnded, &presenter_, &ScenePresenter::restore);

  resize(QSize(1520, 860).boundedTo(screen()->availableSize()));
  workspace_.viewport.setFocus();
}

MainWindow::~MainWindow() {
  // Qt deletes the widgets after our members, and they must not hear of the document or call it by then.
  for (QObject* child : findChildren<QObject*>()) child->blockSignals(true);
}

bool MainWindow::isSettled() const {
  return workspace_.isSettled() && guide_.isIdle();
}

}  // namespace lucerna::app::gui
