#include "app/gui/edit_actions.h"

#include "app/gui/icons.h"
#include "app/gui/meshes/mesh_presenter.h"
#include "render/vantage.h"

namespace lucerna::app::gui {
namespace {

void addHistory(Workspace& workspace) {
  QUndoStack& history = workspace.edits.history();
  const auto add = [&](QAction* action, const char* name, const QList<QKeySequence>& keys,
                       void (QUndoStack::*step)()) {
    action->setObjectName(name);
    action->setIcon(icon(name));
    action->setShortcuts(keys);
    action->disconnect(&history);  // What is being typed is an edit too, and comes first.
    QObject::connect(action, &QAction::triggered, &history, [&workspace, &history, step] {
      workspace.document.collectEdits();
      (history.*step)();
    });
    workspace.editMenu.addAction(action);
    workspace.toolBar.addAction(action);
  };
  add(history.createUndoAction(&workspace.window), "undo", {QKeySequence::Undo}, &QUndoStack::undo);
  add(history.createRedoAction(&workspace.window), "redo",
      {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, &QUndoStack::redo);
  workspace.editMenu.addSeparator();
  workspace.toolBar.addSeparator();
}

void deleteChosen(Workspace& workspace) {
  Document& document = workspace.document;
  document.collectEdits();
  if (const Group* group = document.chosenGroup()) {
    workspace.edits.apply({.groups = {{*group, {}}}}, QObject::tr("Ungroup"));
  } else if (const SiteScan* scan = document.chosenScan()) {
    workspace.edits.remove(scan->record.id, QObject::tr("Remove Scan"));
  } else if (const ProjectMesh* mesh = document.chosenMesh()) {
    workspace.edits.apply({.meshes = {{*mesh, {}}}}, QObject::tr("Remove Mesh"));
  } else {
    workspace.edits.remove(document.allChosen(), QObject::tr("Delete"));
  }
}

/// Around the labels of what is chosen, and the region of a single one, in the scene.
Box boundsOfChosen(Document& document) {
  const Site& site = document.site();
  Box box;
  for (const AnnotationId id : document.allChosen())
    box.extend(site.world.toScene(document.find(id)->position));
  if (const Group* group = document.chosenGroup()) {
    for (const Annotation& annotation : document.notes().annotations.all()) {
      if (annotation.group == group->id) box.extend(site.world.toScene(annotation.position));
    }
  }
  const Annotation* single = document.chosen();
  if (single == nullptr || !single->region) return box;
  const Selection region = document.media().regionNow(*single->region);
  for (const SelectionPart& part : region.parts) {
    const SiteScan* scan = site.find(part.scan());
    if (scan != nullptr && scan->isOpen()) box.extend(part.bounds().transformed(scan->placed.scanToScene));
  }
  return box;
}

void visitChosen(Workspace& workspace, Navigation& navigation) {
  const double aspect = workspace.viewport.view().size().aspect();
  const ProjectMesh* mesh = workspace.document.chosenMesh();
  const Box box =
      mesh != nullptr ? MeshPresenter::of(workspace).boundsOf(*mesh) : boundsOfChosen(workspace.document);
  if (!box.isEmpty()) {
    workspace.viewport.inspect([&](render::SceneView& scene) {
      navigation.flyTo(render::vantage(scene.points(), navigation.destination(), box, aspect));
    });
  } else if (const SiteScan* scan = workspace.document.chosenScan(); scan != nullptr && scan->isOpen()) {
    navigation.setMotion(Motion::Orbit);
    navigation.flyTo(navigation.destination().framing(
        scan->sample->mainBounds().transformed(scan->placed.scanToScene), aspect));
  }
}

}  // namespace

void addEditActions(Workspace& workspace, Navigation& navigation) {
  addHistory(workspace);
  const Document& document = workspace.document;
  const auto anyIsChosen = [&document] {
    return document.chosenScan() != nullptr || document.chosenMesh() != nullptr ||
           document.chosenGroup() != nullptr || !document.allChosen().empty();
  };
  workspace.needsChoice(workspace.addAction(workspace.editMenu, "visit", QObject::tr("&Go There"),
                                            Qt::Key_Space, [&] { visitChosen(workspace, navigation); }),
                        anyIsChosen);
  workspace.needsChoice(workspace.addAction(workspace.editMenu, "delete", QObject::tr("&Delete"),
                                            QKeySequence::Delete, [&] { deleteChosen(workspace); }),
                        [&document, anyIsChosen] {
                          return (anyIsChosen() || document.chosenWaypoint() != nullptr) &&
                                 !document.isReadOnly();
                        });
}

}  // namespace lucerna::app::gui
