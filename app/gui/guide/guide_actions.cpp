#include "app/gui/guide/guide_actions.h"

#include <QFileDialog>
#include <QGridLayout>

#include "annotations/guidance/graph_edits.h"
#include "app/graph_file.h"
#include "app/gui/guide/plan_inset.h"
#include "app/gui/guide/signposts.h"
#include "app/gui/paths.h"
#include "app/gui/save_dialog.h"
#include "app/gui/visitor/visitor_window.h"
#include "app/project_graph.h"

namespace lucerna::app::gui {
namespace {

/// As one edit, which is then offered for mending.
void replaceGraph(Workspace& workspace, GraphTool& graph, const QString& action,
                  std::function<Detection(Progress&)> make) {
  workspace.jobs->start(action, [&, action, make = std::move(make),
                                 folder = workspace.document.folder()](Progress& progress) {
    return Jobs::Finish([&workspace, &graph, action, folder, made = make(progress)] {
      if (workspace.document.folder() != folder) return;
      workspace.edits.apply(graphReplaced(workspace.document.notes().waypoints.copy(), made.lines), action);
      if (made.liesOnItsSide)
        workspace.banner.warn(
            QObject::tr("The scan has y up. Choose it and turn it upright; the graph turns with it."));
      graph.setEditing(true);
      Workspace::reveal(*workspace.window.findChild<QWidget*>("graphPanel"));
      workspace.viewport.setFocus();
    });
  });
}

void addGraphActions(Workspace& workspace, GraphTool& graph) {
  QMenu& menu = workspace.guideMenu;
  workspace.needsWriting(workspace.addAction(menu, "detectGraph", QObject::tr("&Detect the Graph"), {}, [&] {
    replaceGraph(workspace, graph, QObject::tr("Detect Graph"),
                 std::bind_front(detectGraph, workspace.document.site()));
  }));
  const QString kind = QObject::tr("OBJ polylines (*.obj)");
  workspace.needsWriting(
      workspace.addAction(menu, "importGraph", QObject::tr("&Import a Graph…"), {}, [&, kind] {
        const QString file =
            QFileDialog::getOpenFileName(&workspace.window, QObject::tr("Import a Graph"), {}, kind);
        if (!file.isEmpty())
          replaceGraph(workspace, graph, QObject::tr("Import Graph"),
                       [file](Progress&) { return Detection{readGraphFile(toPath(file))}; });
      }));
  workspace.needsProject(
      workspace.addAction(menu, "exportGraph", QObject::tr("E&xport the Graph…"), {}, [&, kind] {
        const auto file = askWhereToSave(workspace.window, QObject::tr("Export the Graph"),
                                         toText(workspace.document.folder().filename()), {kind});
        if (file)
          writeGraphFile(linesOf(workspace.document.notes().waypoints.copy()), *file,
                         PendingPath::IfExists::Replace);
      }));
}

void addGuidance(Workspace& workspace, Guide& guide) {
  const QString hint =
      QObject::tr("↑ walks  ·  ← → turn  ·  Drag looks around  ·  Click goes there  ·  Esc ends");
  QAction* start = workspace.addAction(workspace.guideMenu, "guidance", QObject::tr("Start &Guidance"),
                                       Qt::Key_U, [&, hint] {
                                         guide.setOn(!guide.isOn(), hint);
                                         if (guide.isOn()) guide.goToNearestWaypoint();
                                         workspace.viewport.setFocus();
                                       });
  start->setCheckable(true);
  start->setEnabled(false);
  workspace.toolBar.addSeparator();
  workspace.toolBar.addActions({start, workspace.action("editGraph")});

  QAction* take = workspace.addAction(
      workspace.guideMenu, "takeMeThere", QObject::tr("&Take Me There"), Qt::SHIFT | Qt::Key_Space,
      [&, hint] {
        const Annotation& goal = *workspace.document.chosen();
        if (!guide.takeTo(goal.id))
          throw Error("The graph does not lead to '{}' from here. Guide > Edit the Graph mends that.",
                      goal.title);
        if (guide.hasGraph()) guide.setOn(true, hint);
      });
  workspace.needsChoice(take, [&] { return workspace.document.chosen() != nullptr; });

  new Signposts(workspace, guide);
  auto* plan = new PlanInset(workspace, guide);
  plan->setFixedSize(220, 180);
  plan->hide();
  workspace.overlay.addWidget(plan, 2, 2, Qt::AlignBottom);
  QObject::connect(&guide, &Guide::changed, start, [&guide, start, plan] {
    start->setEnabled(guide.hasGraph());
    start->setChecked(guide.isOn());
    plan->setVisible(guide.isOn());
  });
}

}  // namespace

void addGuideActions(Workspace& workspace, Guide& guide, GraphTool& graph,
                     const render::RenderOptions& options) {
  addGraphActions(workspace, graph);
  workspace.guideMenu.addSeparator();
  addGuidance(workspace, guide);
  workspace.guideMenu.addSeparator();
  workspace.needsProject(workspace.addAction(
      workspace.guideMenu, "preview", QObject::tr("See It as a &Visitor"), Qt::Key_F5, [&workspace, options] {
        workspace.document.flush();
        auto* preview = new VisitorWindow(options, {.isPreview = true}, &workspace.window);
        preview->setAttribute(Qt::WA_DeleteOnClose);
        preview->open({workspace.document.folder()});
        preview->resize(workspace.window.size());
        preview->show();
      }));
}

}  // namespace lucerna::app::gui
