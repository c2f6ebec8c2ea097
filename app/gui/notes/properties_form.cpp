#include "app/gui/notes/properties_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

#include "app/gui/icons.h"

namespace lucerna::app::gui {
namespace {

/// What `property` gives for each chosen annotation, if that is the same.
template <class Property>
auto sharedBy(const Document& document, const std::set<AnnotationId>& ids, Property property) {
  std::optional shared{std::invoke(property, *document.find(*ids.begin()))};
  for (const AnnotationId id : ids) {
    if (std::invoke(property, *document.find(id)) != *shared) return decltype(shared)();
  }
  return shared;
}

}  // namespace

PropertiesForm::PropertiesForm(Workspace& workspace)
    : workspace_(workspace),
      type_(new TypeBox(workspace)),
      priority_(new QComboBox),
      group_(new QComboBox),
      draft_(new QCheckBox(tr("Draft"))) {
  priority_->setObjectName("annotationPriority");
  priority_->setAccessibleName(tr("Priority"));
  priority_->addItems({tr("★  seen from near"), tr("★★  seen from afar"), tr("★★★  always seen")});
  group_->setObjectName("annotationGroup");
  draft_->setObjectName("annotationDraft");
  draft_->setToolTip(tr("Not published yet"));
  for (QComboBox* box : {priority_, group_}) {
    box->setPlaceholderText(tr("Several"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }
  auto* groupAndDraft = new QHBoxLayout;
  groupAndDraft->addWidget(group_, 1);
  groupAndDraft->addWidget(draft_);
  group_->setAccessibleName(tr("Group"));
  auto* form = new QFormLayout(this);
  form->setContentsMargins({});
  form->addRow(tr("Type"), type_);
  form->addRow(tr("Priority"), priority_);
  form->addRow(tr("Group"), groupAndDraft);

  connect(priority_, &QComboBox::activated, this, [this](int index) {
    change(tr("Priority"), [index](Annotation& one) { one.priority = annotations::Priority(index + 1); });
  });
  connect(group_, &QComboBox::activated, this, [this](int index) {
    change(tr("Move to Group"), [group = groups_[index]](Annotation& one) { one.group = group; });
  });
  connect(draft_, &QCheckBox::clicked, this, [this](bool draft) {
    change(draft ? tr("Make Draft") : tr("Publish"), [draft](Annotation& one) { one.published = !draft; });
  });
  connect(&workspace.document, &Document::notesReplaced, this, &PropertiesForm::listGroups);
  connect(&workspace.document, &Document::chosenChanged, this, &PropertiesForm::showChosen);
}

void PropertiesForm::listGroups() {
  groups_ = {std::nullopt};
  group_->clear();
  group_->addItem(tr("None"));
  for (const Group& group : workspace_.document.notes().groups.all()) {
    groups_.emplace_back(group.id);
    group_->addItem(swatch(group.colour), QString::fromStdString(group.name));
  }
}

void PropertiesForm::showChosen() {
  const Document& document = workspace_.document;
  const std::set<AnnotationId> ids = document.allChosen();
  if (ids.empty()) return;
  setEnabled(!document.isReadOnly());
  type_->show(sharedBy(document, ids, &Annotation::type));
  const auto priority = sharedBy(document, ids, &Annotation::priority);
  priority_->setCurrentIndex(priority ? static_cast<int>(*priority) - 1 : -1);
  const auto entryOfGroup = [this](const Annotation& one) {
    return static_cast<int>((std::ranges::find(groups_, one.group) - groups_.begin()) % std::ssize(groups_));
  };
  group_->setCurrentIndex(sharedBy(document, ids, entryOfGroup).value_or(-1));
  const auto published = sharedBy(document, ids, &Annotation::published);
  draft_->setCheckState(!published ? Qt::PartiallyChecked : *published ? Qt::Unchecked : Qt::Checked);
  if (published) draft_->setTristate(false);
}

void PropertiesForm::change(const QString& action, const std::function<void(Annotation&)>& change) {
  workspace_.banner.attempt(
      [&] { workspace_.edits.changeEach(workspace_.document.allChosen(), change, action); });
}

}  // namespace lucerna::app::gui
