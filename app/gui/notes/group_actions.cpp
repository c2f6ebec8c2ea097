#include "app/gui/notes/group_actions.h"

#include "annotations/grouping.h"
#include "app/gui/icons.h"

namespace lucerna::app::gui {
namespace {

Changes chosenMovedTo(Workspace& workspace, std::optional<GroupId> group) {
  return workspace.edits.changesOf(workspace.document.allChosen(),
                                   [group](Annotation& annotation) { annotation.group = group; });
}

void newGroup(Workspace& workspace) {
  const auto count = std::ranges::distance(workspace.document.notes().groups.all());
  const Group group{.name = QObject::tr("Group %1").arg(count + 1).toStdString(),
                    .colour = annotations::distinctColour(count + 1)};
  Changes changes = chosenMovedTo(workspace, group.id);
  changes.groups.push_back({{}, group});
  workspace.edits.apply(std::move(changes), QObject::tr("New Group"));
  workspace.document.choose(group.id);
  workspace.action("rename")->trigger();
}

void listGroups(Workspace& workspace, QMenu& menu) {
  menu.clear();
  const auto add = [&](const QIcon& picture, QString name, std::optional<GroupId> group) {
    menu.addAction(picture, name.replace('&', "&&"), &menu, [&workspace, group] {
      workspace.banner.attempt(
          [&] { workspace.edits.apply(chosenMovedTo(workspace, group), QObject::tr("Move to Group")); });
    });
  };
  for (const Group& group : workspace.document.notes().groups.all())
    add(swatch(group.colour), QString::fromStdString(group.name).simplified(), group.id);
  menu.addSeparator();
  add({}, QObject::tr("No Group"), {});
}

void groupBy(Workspace& workspace, annotations::GroupBy property) {
  workspace.document.collectEdits();
  const Notes& notes = workspace.document.notes();
  workspace.edits.apply(grouped(property, notes.annotations.copy(), notes.groups.copy()),
                        QObject::tr("Grouping"));
}

}  // namespace

void addGroupActions(Workspace& workspace) {
  QMenu& menu = workspace.notesMenu;
  menu.addSeparator();
  workspace.needsWriting(workspace.addAction(menu, "newGroup", QObject::tr("New &Group"),
                                             Qt::CTRL | Qt::Key_G, [&workspace] { newGroup(workspace); }));
  QMenu* groups = menu.addMenu(QObject::tr("Move t&o Group"));
  groups->menuAction()->setObjectName("moveToGroup");
  QObject::connect(groups, &QMenu::aboutToShow, groups,
                   [&workspace, groups] { listGroups(workspace, *groups); });
  workspace.needsChoice(groups->menuAction(), [&document = workspace.document] {
    return !document.isReadOnly() && !document.allChosen().empty();
  });
  workspace.needsWriting(
      workspace.addAction(menu, "groupByType", QObject::tr("Group All by &Type"), {},
                          [&workspace] { groupBy(workspace, annotations::GroupBy::Type); }));
  workspace.needsWriting(
      workspace.addAction(menu, "groupByPriority", QObject::tr("Group All by &Priority"), {},
                          [&workspace] { groupBy(workspace, annotations::GroupBy::Priority); }));
}

void showMenuOfChosen(Workspace& workspace, QPoint at) {
  auto* menu = new QMenu(&workspace.window);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const char* name :
       {"visit", "takeMeThere", "findOthers", "rename", "move", "moveToGroup", "newGroup", "delete"}) {
    if (workspace.action(name)->isEnabled()) menu->addAction(workspace.action(name));
  }
  menu->popup(at);
}

}  // namespace lucerna::app::gui
