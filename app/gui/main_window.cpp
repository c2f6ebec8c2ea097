#include "app/gui/main_window.h"

#include <QDockWidget>
#include <QVBoxLayout>

#include "app/gui/annotation_panel.h"
#include "app/gui/edit_actions.h"
#include "app/gui/explorer.h"
#include "app/gui/export_actions.h"
#include "app/gui/paint_actions.h"
#include "app/gui/quitting.h"
#include "app/gui/scan_panel.h"
#include "app/gui/status_line.h"
#include "app/gui/view_actions.h"
#include "app/gui/view_overlays.h"
#include "app/gui/welcome.h"

namespace lucerna::app::gui {

MainWindow::MainWindow(const render::RenderOptions& options) : workspace_(*this, options) {
  addExportActions(workspace_);
  addQuitting(workspace_);
  addEditActions(workspace_, navigation_);
  addViewActions(workspace_, navigation_);
  addPaintActions(workspace_, brush_);
  addViewOverlays(workspace_);
  addStatusLine(workspace_);
  addWelcome(workspace_);

  auto* explorer = new Explorer(workspace_);
  connect(explorer, &Explorer::visitRequested, this, [this] { visitChosen(workspace_, navigation_); });
  auto* side = new QWidget;
  side->setObjectName("scene");
  side->setMinimumWidth(300);
  auto* column = new QVBoxLayout(side);
  column->setContentsMargins({});
  column->addWidget(explorer, 1);
  column->addWidget(new AnnotationPanel(workspace_, brush_));
  column->addWidget(new ScanPanel(workspace_));
  workspace_.addPanel(side, tr("Scene"), Qt::LeftDockWidgetArea);

  resize(1280, 760);
  workspace_.viewport.setFocus();
}

MainWindow::~MainWindow() {
  // Qt deletes the widgets after our members, and they must not hear of the document or call it by then.
  for (QObject* child : findChildren<QObject*>()) child->blockSignals(true);
}

bool MainWindow::isSettled() const {
  return workspace_.jobs->isIdle() && workspace_.document.isSaved() && workspace_.viewport.isSettled() &&
         presenter_.isComplete();
}

}  // namespace lucerna::app::gui
