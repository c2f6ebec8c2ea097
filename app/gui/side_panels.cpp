#include "app/gui/side_panels.h"

#include <QDockWidget>
#include <QShortcut>
#include <QVBoxLayout>

#include "app/gui/guide/graph_panel.h"
#include "app/gui/guide/tour_panel.h"
#include "app/gui/meshes/mesh_panel.h"
#include "app/gui/notes/annotation_panel.h"
#include "app/gui/notes/group_panel.h"
#include "app/gui/notes/search_box.h"
#include "app/gui/scan_panel.h"

namespace lucerna::app::gui {
namespace {

QVBoxLayout& addSide(Workspace& workspace, const char* name, const QString& title, int width,
                     Qt::DockWidgetArea area) {
  /// What it holds has no say in its width.
  struct Side final : QWidget {
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
  };
  auto* side = new Side;
  side->setObjectName(name);
  side->setMinimumSize(width, 200);
  auto* column = new QVBoxLayout(side);
  column->setContentsMargins({});
  workspace.addPanel(side, title, area);
  return *column;
}

/// The panel of what is chosen answers it.
void addRenaming(Workspace& workspace) {
  const Document& document = workspace.document;
  QAction* rename =
      workspace.addAction(workspace.editMenu, "rename", QObject::tr("Re&name"), Qt::Key_F2, [] {});
  workspace.needsChoice(rename, [&document] {
    return (document.chosen() != nullptr || document.chosenGroup() != nullptr ||
            document.chosenMesh() != nullptr) &&
           !document.isReadOnly();
  });
  auto* enter = new QShortcut(&workspace.viewport);
  enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
  enter->setContext(Qt::WidgetShortcut);
  QObject::connect(enter, &QShortcut::activated, rename, &QAction::trigger);
}

}  // namespace

void addSidePanels(Workspace& workspace, BrushTool& brush, Guide& guide) {
  addRenaming(workspace);
  QVBoxLayout& left = addSide(workspace, "scene", QObject::tr("Scene"), 260, Qt::LeftDockWidgetArea);
  auto* explorer = new Explorer(workspace);
  left.addWidget(new SearchBox(workspace, *explorer));
  left.addWidget(explorer);

  QVBoxLayout& behind =
      addSide(workspace, "guide", QObject::tr("Graph and Tours"), 260, Qt::LeftDockWidgetArea);
  behind.addWidget(new GraphPanel(workspace, guide.wayfinder()));
  behind.addWidget(new TourPanel(workspace, guide), 1);
  const auto dockOf = [](const QLayout& side) {
    return qobject_cast<QDockWidget*>(side.parentWidget()->parentWidget());
  };
  workspace.window.tabifyDockWidget(dockOf(left), dockOf(behind));
  dockOf(left)->raise();

  QVBoxLayout& right = addSide(workspace, "details", QObject::tr("Details"), 300, Qt::RightDockWidgetArea);
  auto* hint = new QLabel(
      QObject::tr("Choose something to see it here.\n\nB paints a region.\nT puts a note on the scan."));
  hint->setAlignment(Qt::AlignCenter);
  hint->setWordWrap(true);
  hint->setEnabled(false);
  const std::array<QWidget*, 4> panels{new AnnotationPanel(workspace, brush), new GroupPanel(workspace),
                                       new ScanPanel(workspace), new MeshPanel(workspace)};
  for (QWidget* panel : panels) right.addWidget(panel);
  right.addWidget(hint);
  QObject::connect(&workspace.document, &Document::chosenChanged, hint,
                   [hint, panels] { hint->setVisible(std::ranges::all_of(panels, &QWidget::isHidden)); });
}

}  // namespace lucerna::app::gui
