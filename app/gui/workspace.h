#pragma once

#include <QAction>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

#include "app/gui/banner.h"
#include "app/gui/document/edits.h"
#include "app/gui/hand.h"
#include "app/gui/jobs.h"
#include "app/gui/scan_display.h"
#include "app/gui/viewport.h"

class QGridLayout;

namespace lucerna::app::gui {

/// What the window's features share. Each feature adds its own actions and panels to it.
struct Workspace {
  Workspace(QMainWindow& mainWindow, const render::RenderOptions& options);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  QMainWindow& window;
  Document document;
  Edits edits{document};
  ScanDisplay display{document};
  Viewport& viewport;
  QGridLayout& overlay;  ///< Over the view: row 0 is its top, row 1 its middle and row 2 its foot.
  Banner& banner;
  Hand& hand;
  std::unique_ptr<Jobs> jobs = std::make_unique<Jobs>();  ///< Ends before the document that they finish on.
  QToolBar& toolBar;
  QMenu& fileMenu;
  QMenu& editMenu;
  QMenu& viewMenu;
  QMenu& paintMenu;
  QMenu& notesMenu;
  QMenu& guideMenu;
  QMenu& analysisMenu;

  /// A job on the project's blobs, which by then have every region painted so far. It fails, rather than
  /// finish on another project.
  void startOnBlobs(const QString& title, std::function<Jobs::Finish(annotations::Blobs&, Progress&)> work);

  /// Whether nothing is being opened, loaded, drawn or saved.
  [[nodiscard]] bool isSettled() const { return jobs->isIdle() && document.isIdle() && viewport.isSettled(); }

  /// A new action in `menu`. `name` finds it in tests, and names its icon if there is one.
  QAction* addAction(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                     std::function<void()> run) const;
  /// The one that was added with this name.
  [[nodiscard]] QAction* action(const char* name) const { return window.findChild<QAction*>(name); }
  /// Enables the action only while a project is open.
  void needsProject(QAction* action) const;
  /// The same, and only if that is not read-only.
  void needsWriting(QAction* action) const;
  /// Enables the action only while `applies`, which is asked when what is chosen changes.
  void needsChoice(QAction* action, std::function<bool()> applies) const;
  /// Opens the panel that holds the widget, and gives that the keyboard.
  static void reveal(QWidget& widget);
  /// A panel at a side of the view, which the View menu shows and hides.
  void addPanel(QWidget* panel, const QString& title, Qt::DockWidgetArea side) const;
};

}  // namespace lucerna::app::gui
