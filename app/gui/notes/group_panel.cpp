#include "app/gui/notes/group_panel.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

#include "app/gui/icons.h"
#include "app/gui/title_edit.h"

namespace lucerna::app::gui {

GroupPanel::GroupPanel(Workspace& workspace)
    : workspace_(workspace), name_(newTitleEdit()), colour_(new QToolButton), count_(new QLabel) {
  name_->setObjectName("groupName");
  name_->setAccessibleName(tr("Name"));
  name_->setStyleSheet("font-weight: bold");
  colour_->setToolTip(tr("Colour"));
  count_->setWordWrap(true);
  auto* grid = new QGridLayout(this);
  grid->addWidget(name_, 0, 0);
  grid->addWidget(colour_, 0, 1);
  grid->addWidget(count_, 1, 0, 1, 2);
  grid->setRowStretch(2, 1);

  connect(name_, &QLineEdit::editingFinished, this, &GroupPanel::commit);
  connect(name_, &QLineEdit::returnPressed, &workspace.viewport, qOverload<>(&QWidget::setFocus));
  connect(colour_, &QToolButton::clicked, this, [this] {
    const auto colour = askForColour(*this, workspace_.document.chosenGroup()->colour);
    if (colour)
      workspace_.edits.changeGroup(shown_, [&](Group& group) { group.colour = *colour; }, tr("Colour"));
  });
  connect(&workspace.document, &Document::editsWanted, this, &GroupPanel::commit);
  connect(&workspace.document, &Document::chosenChanged, this, &GroupPanel::showChosen);
  connect(&workspace.document, &Document::annotationsChanged, this, &GroupPanel::showChosen);
  connect(workspace.action("rename"), &QAction::triggered, this, [this] {
    if (workspace_.document.chosenGroup() == nullptr) return;
    Workspace::reveal(*name_);
    name_->selectAll();
  });
  hide();
}

void GroupPanel::showChosen() {
  const Group* group = workspace_.document.chosenGroup();
  setVisible(group != nullptr);
  if (group == nullptr) return;
  setEnabled(!workspace_.document.isReadOnly());
  if (std::exchange(shown_, group->id) != group->id || !name_->isModified())
    name_->setText(QString::fromStdString(group->name));
  colour_->setIcon(swatch(group->colour));
  const auto members =
      std::ranges::count(workspace_.document.notes().annotations.all(), group->id, &Annotation::group);
  count_->setText(members == 0   ? tr("Drag annotations onto this group to put them in it.")
                  : members == 1 ? tr("1 annotation")
                                 : tr("%L1 annotations").arg(members));
}

void GroupPanel::commit() {
  const std::string name = name_->text().trimmed().toStdString();
  if (!name_->isModified() || name.empty()) return;
  name_->setModified(false);
  workspace_.banner.attempt(
      [&] { workspace_.edits.changeGroup(shown_, [&](Group& group) { group.name = name; }, tr("Rename")); });
}

}  // namespace lucerna::app::gui
