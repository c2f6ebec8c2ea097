#include <QInputDialog>

#include "app/gui/guide/tour_edits.h"
#include "app/gui/viewing/view_state.h"
#include "app/gui/viewing/viewing_actions.h"
#include "core/error.h"

namespace lucerna::app::gui {
namespace {

/// None if the user cancels.
std::optional<std::string> askViewName(Workspace& workspace, const QString& title, const QString& suggested) {
  bool isGiven = false;
  const QString name = QInputDialog::getText(&workspace.window, title, QObject::tr("The view's name:"),
                                             QLineEdit::Normal, suggested, &isGiven);
  return isGiven ? std::optional(name.simplified().toStdString()) : std::nullopt;
}

void refuseTakenName(const Notes& notes, const NamedView& view) {
  for (const NamedView& other : notes.views.all()) {
    if (other.name == view.name && other.id != view.id)
      throw Error("There is a view named '{}' already. Choose another name, or update that view.", view.name);
  }
}

void saveNewView(Workspace& workspace) {
  const auto number = std::ranges::distance(workspace.document.notes().views.all()) + 1;
  const auto name = askViewName(workspace, QObject::tr("Save View"), QObject::tr("View %1").arg(number));
  if (!name) return;
  const NamedView view = asSeenNow({.name = *name}, workspace);
  refuseTakenName(workspace.document.notes(), view);
  workspace.edits.apply({.views = {{{}, view}}}, QObject::tr("Save View"));
}

void renameView(Workspace& workspace, const NamedView& before) {
  const auto name = askViewName(workspace, QObject::tr("Rename View"), QString::fromStdString(before.name));
  if (!name) return;
  NamedView after = before;
  after.name = *name;
  refuseTakenName(workspace.document.notes(), after);
  workspace.edits.apply({.views = {{before, after}}}, QObject::tr("Rename View"));
}

/// The stops that use it go along.
void updateView(Workspace& workspace, const NamedView& before) {
  workspace.document.collectEdits();
  const NamedView after = asSeenNow(before, workspace);
  Changes changes{.views = {{before, after}}};
  for (const Tour& tour : workspace.document.notes().tours.all()) {
    for (Stop& stop : changes.tours.emplace_back(tour, tour).after->stops) {
      if (stop.view == before.id) useView(stop, after, workspace.document.site().world);
    }
  }
  workspace.edits.apply(changes, QObject::tr("Update View"));
}

/// An entry for each view, after those that the menu has already.
void listViews(Workspace& workspace, QMenu& menu, const std::function<void(const NamedView&)>& run) {
  const qsizetype fixed = menu.actions().size();
  const auto list = [&workspace, &menu, run, fixed] {
    for (QAction* old : menu.actions().mid(fixed)) {
      menu.removeAction(old);
      old->deleteLater();
    }
    for (const NamedView& view : workspace.document.notes().views.all()) {
      menu.addAction(QString::fromStdString(view.name).simplified().replace('&', "&&"),
                     [&workspace, run, view] { workspace.banner.attempt([&] { run(view); }); });
    }
    if (fixed == 0) menu.menuAction()->setVisible(!menu.isEmpty() && !workspace.document.isReadOnly());
  };
  QObject::connect(&workspace.document, &Document::viewsChanged, &menu, list);
  list();
}

}  // namespace

void addNamedViews(Workspace& workspace, Navigation& navigation) {
  QMenu& menu = *workspace.viewMenu.addMenu(QObject::tr("&Named Views"));
  menu.setObjectName("namedViews");
  workspace.needsWriting(workspace.addAction(menu, "saveView", QObject::tr("&Save This View…"),
                                             Qt::SHIFT | Qt::Key_V, [&] { saveNewView(workspace); }));
  const auto submenu = [&](const char* name, const QString& title) -> QMenu& {
    QMenu& added = *menu.addMenu(title);
    added.setObjectName(name);
    return added;
  };
  listViews(workspace, submenu("updateView", QObject::tr("&Update to This View")),
            [&](const NamedView& view) { updateView(workspace, view); });
  listViews(workspace, submenu("renameView", QObject::tr("&Rename")),
            [&](const NamedView& view) { renameView(workspace, view); });
  listViews(workspace, submenu("deleteView", QObject::tr("&Delete")), [&](const NamedView& view) {
    workspace.edits.apply({.views = {{view, {}}}}, QObject::tr("Delete View"));
  });
  menu.addSeparator();
  listViews(workspace, menu, [&](const NamedView& view) {
    navigation.flyTo(cameraOf(view, workspace.document.site().world));
    stage(view, workspace);
  });
}

}  // namespace lucerna::app::gui
