#include "app/gui/workspace.h"

#include <QDockWidget>
#include <QGridLayout>
#include <QMenuBar>
#include <QStatusBar>

#include "app/gui/icons.h"
#include "app/gui/meshes/mesh_presenter.h"
#include "core/error.h"
#include "resources/resources.h"

namespace lucerna::app::gui {

Workspace::Workspace(QMainWindow& mainWindow, const render::RenderOptions& options)
    : window(mainWindow),
      viewport(*new Viewport(options)),
      overlay(*new QGridLayout(&viewport)),
      banner(*new Banner),
      hand(*new Hand),
      toolBar(*window.addToolBar(QObject::tr("Tools"))),
      fileMenu(*window.menuBar()->addMenu(QObject::tr("&File"))),
      editMenu(*window.menuBar()->addMenu(QObject::tr("&Edit"))),
      viewMenu(*window.menuBar()->addMenu(QObject::tr("&View"))),
      paintMenu(*window.menuBar()->addMenu(QObject::tr("&Paint"))),
      notesMenu(*window.menuBar()->addMenu(QObject::tr("&Notes"))),
      guideMenu(*window.menuBar()->addMenu(QObject::tr("&Guide"))),
      analysisMenu(*window.menuBar()->addMenu(QObject::tr("&Analysis"))) {
  new MeshPresenter(*this);
  window.setCentralWidget(&viewport);
  window.statusBar()->addWidget(jobs.get());
  toolBar.setObjectName("tools");
  toolBar.setMovable(false);
  toolBar.setIconSize({20, 20});
  overlay.setRowStretch(1, 1);
  overlay.setColumnStretch(1, 1);
  overlay.addWidget(&banner, 0, 0, 1, 3);
  overlay.addWidget(&hand, 1, 0, 1, 3, Qt::AlignHCenter | Qt::AlignTop);
  QObject::connect(&document, &Document::opened, &hand, &Hand::putAway);
  QObject::connect(&document, &Document::failed, &banner, &Banner::warn);
  QObject::connect(&document, &Document::recovered, &banner, [this](const QString& message) {
    if (banner.warning() == message) banner.hide();
  });
  QObject::connect(&viewport, &Viewport::failed, &banner, &Banner::warn, Qt::QueuedConnection);
  QObject::connect(jobs.get(), &Jobs::failed, &banner, &Banner::warn);
}

void Workspace::startOnBlobs(const QString& title,
                             std::function<Jobs::Finish(annotations::Blobs&, Progress&)> work) {
  jobs->start(
      title,
      [this, title, work = std::move(work), blobs = document.media().blobs(),
       saved = document.withProject([](db::Project&) {}).share()](Progress& progress) -> Jobs::Finish {
        while (saved.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
          progress.advance(0);
        return [this, title, blobs, finish = work(*blobs, progress)] {
          if (blobs != document.media().blobs())
            throw Error("'{}' ended after its project was closed. Open that project and try again.",
                        title.toStdString());
          finish();
        };
      });
}

QAction* Workspace::addAction(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                              std::function<void()> run) const {
  QAction* action = menu.addAction(text);
  action->setObjectName(name);
  action->setShortcut(keys);
  if (!keys.isEmpty())
    action->setToolTip(action->toolTip() + " (" + keys.toString(QKeySequence::NativeText) + ")");
  if (resources::all().contains("icons/" + std::string(name) + ".svg")) action->setIcon(icon(name));
  QObject::connect(action, &QAction::triggered, &banner,
                   [this, run = std::move(run)] { banner.attempt(run); });
  return action;
}

void Workspace::needsProject(QAction* action) const {
  action->setEnabled(document.isOpen());
  QObject::connect(&document, &Document::opened, action, [action] { action->setEnabled(true); });
}

void Workspace::needsWriting(QAction* action) const {
  action->setEnabled(false);
  QObject::connect(&document, &Document::opened, action,
                   [this, action] { action->setEnabled(!document.isReadOnly()); });
}

void Workspace::needsChoice(QAction* action, std::function<bool()> applies) const {
  action->setEnabled(false);
  QObject::connect(&document, &Document::chosenChanged, action,
                   [action, applies = std::move(applies)] { action->setEnabled(applies()); });
}

void Workspace::reveal(QWidget& widget) {
  for (QWidget* above = widget.parentWidget(); above != nullptr; above = above->parentWidget()) {
    if (qobject_cast<QDockWidget*>(above) != nullptr) {
      above->show();
      above->raise();
    }
  }
  widget.setFocus();
}

void Workspace::addPanel(QWidget* panel, const QString& title, Qt::DockWidgetArea side) const {
  auto* dock = new QDockWidget(title);
  dock->setObjectName(panel->objectName() + "Dock");
  dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
  dock->setWidget(panel);
  window.addDockWidget(side, dock);
  viewMenu.addAction(dock->toggleViewAction());
}

}  // namespace lucerna::app::gui
