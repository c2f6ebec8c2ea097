#include "app/gui/edit_actions.h"

#include "app/gui/icons.h"
#include "render/vantage.h"

namespace lucerna::app::gui {
namespace {

void addHistory(Workspace& workspace) {
  const auto add = [&](QAction* action, const char* name, const QList<QKeySequence>& keys) {
    action->setObjectName(name);
    action->setIcon(icon(name));
    action->setShortcuts(keys);
    workspace.editMenu.addAction(action);
    workspace.toolBar.addAction(action);
  };
  QUndoStack& history = workspace.edits.history();
  add(history.createUndoAction(&workspace.window), "undo", {QKeySequence::Undo});
  add(history.createRedoAction(&workspace.window), "redo",
      {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  workspace.editMenu.addSeparator();
  workspace.toolBar.addSeparator();
}

void deleteChosen(Workspace& workspace) {
  if (const Annotation* annotation = workspace.document.chosen()) {
    workspace.edits.remove(annotation->id, QObject::tr("Delete Annotation"));
  } else if (const SiteScan* scan = workspace.document.chosenScan()) {
    workspace.edits.remove(scan->record.id, QObject::tr("Remove Scan"));
  }
}

/// Around the label and as much of the region as is loaded, in the scene.
Box boundsOf(Document& document, const Annotation& annotation) {
  Box box(document.site().world.toScene(annotation.position));
  const Selection* region = annotation.region ? document.region(*annotation.region) : nullptr;
  if (region == nullptr) return box;
  for (const SelectionPart& part : region->parts) {
    const SiteScan* scan = document.site().find(part.scan());
    if (scan != nullptr && scan->isOpen()) box.extend(part.bounds().transformed(scan->placed.scanToScene));
  }
  return box;
}

}  // namespace

void addEditActions(Workspace& workspace, Navigation& navigation) {
  addHistory(workspace);
  const QList<QAction*> needChoice{
      workspace.addAction(workspace.editMenu, "visit", QObject::tr("&Go There"), Qt::Key_Space,
                          [&] { visitChosen(workspace, navigation); }),
      workspace.addAction(workspace.editMenu, "delete", QObject::tr("&Delete"), QKeySequence::Delete,
                          [&] { deleteChosen(workspace); })};
  const auto follow = [&workspace, needChoice] {
    for (QAction* action : needChoice)
      action->setEnabled(workspace.document.chosen() != nullptr ||
                         workspace.document.chosenScan() != nullptr);
  };
  follow();
  QObject::connect(&workspace.document, &Document::chosenChanged, &workspace.window, follow);
}

void visitChosen(Workspace& workspace, Navigation& navigation) {
  const double aspect = workspace.viewport.view().size().aspect();
  if (const Annotation* annotation = workspace.document.chosen()) {
    const Box box = boundsOf(workspace.document, *annotation);
    workspace.viewport.inspect([&](render::SceneView& scene) {
      navigation.flyTo(render::vantage(scene.points(), navigation.destination(), box, aspect));
    });
  } else if (const SiteScan* scan = workspace.document.chosenScan(); scan != nullptr && scan->isOpen()) {
    navigation.setMotion(Motion::Orbit);
    navigation.flyTo(navigation.destination().framing(
        scan->sample->mainBounds().transformed(scan->placed.scanToScene), aspect));
  }
}

}  // namespace lucerna::app::gui
