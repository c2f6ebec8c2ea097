#include "app/gui/attachments/attachment_panel.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/attach.h"
#include "app/gui/attachments/attaching.h"
#include "app/gui/attachments/caption_dialog.h"
#include "app/gui/attachments/viewer_window.h"
#include "app/gui/icons.h"

namespace lucerna::app::gui {
namespace {

constexpr const char* attachmentOrderKey = "attachmentOrder";
constexpr const char* attachmentLookKey = "attachmentLook";

}  // namespace

AttachmentPanel::AttachmentPanel(Workspace& workspace)
    : workspace_(workspace),
      order_(static_cast<AttachmentModel::Order>(QSettings().value(attachmentOrderKey).toInt())),
      look_(static_cast<AttachmentModel::Look>(QSettings().value(attachmentLookKey).toInt())) {
  addListActions();
  auto* heading = new QHBoxLayout;
  heading->setSpacing(0);
  heading->addWidget(new QLabel(tr("Attachments")), 1);
  QAction* arrange = command("arrange", tr("Sort and View"), [] {});
  arrange->setMenu(arrangingMenu());
  for (QAction* action : {command("attach", tr("Attach Files…"), [this] { attachFiles(); }),
                          command("attachLink", tr("Attach a Link…"), [this] { addLink(); }),
                          commands_["describe"], commands_["billboard"], commands_["detach"], arrange}) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    heading->addWidget(button);
  }
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  column->addLayout(heading);
  column->addWidget(list_);

  connect(list_, &QListView::activated, this,
          [this](const QModelIndex& index) { openAttachment(workspace_, list_->at(index)); });
  connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &AttachmentPanel::enableActions);
  connect(&workspace.document, &Document::chosenChanged, this, &AttachmentPanel::refresh);
  connect(&workspace.document, &Document::opened, this, &AttachmentPanel::refresh);
  attachDrops(workspace, *this);
  refresh();
}

QAction* AttachmentPanel::command(const char* name, const QString& text, std::function<void()> run) {
  auto* action = new QAction(icon(name), text, this);
  action->setObjectName(name);
  action->setShortcutContext(Qt::WidgetShortcut);
  connect(action, &QAction::triggered, this,
          [this, run = std::move(run)] { workspace_.banner.attempt(run); });
  return commands_[name] = action;
}

void AttachmentPanel::addListActions() {
  const auto only = [this] { return list_->selection().at(0); };
  list_->setContextMenuPolicy(Qt::ActionsContextMenu);
  list_->addActions(
      {command("enlarge", tr("Open"), [this, only] { openAttachment(workspace_, only()); }),
       command("saveOut", tr("Save As…"), [this, only] { saveAttachmentAs(workspace_, *this, only()); }),
       command("describe", tr("Title, Category and Description…"), [this] { describe(); }),
       command("billboard", tr("Show as Billboard"), [this] { toggleBillboard(); }),
       command("detach", tr("Remove"), [this] { removeSelected(); })});
  commands_["describe"]->setShortcut(Qt::Key_F2);
  commands_["detach"]->setShortcut(Qt::Key_Delete);
  commands_["billboard"]->setCheckable(true);
}

QMenu* AttachmentPanel::arrangingMenu() {
  auto* menu = new QMenu(this);
  menu->setObjectName("arrangeAttachments");
  const auto addChoices = [&]<class Choice>(Choice& choice, const char* key, const QStringList& texts) {
    auto* group = new QActionGroup(menu);
    for (int at = 0; at < texts.size(); ++at) {
      QAction* action = menu->addAction(texts[at], this, [this, &choice, key, at] {
        choice = static_cast<Choice>(at);
        QSettings().setValue(key, at);
        refresh();
      });
      action->setCheckable(true);
      action->setChecked(choice == static_cast<Choice>(at));
      group->addAction(action);
    }
  };
  addChoices(look_, attachmentLookKey, {tr("Thumbnails"), tr("List")});
  menu->addSeparator();
  addChoices(order_, attachmentOrderKey,
             {tr("As Added"), tr("By Title"), tr("By Category"), tr("By Kind"), tr("By Size")});
  return menu;
}

void AttachmentPanel::refresh() {
  Document& document = workspace_.document;
  list_->setHint(document.isReadOnly() ? tr("No attachments") : tr("Drop files or links here"));
  list_->present(document.chosen(), document.media().blobs(), order_, look_);
  enableActions();
}

void AttachmentPanel::enableActions() {
  const Annotation* note = workspace_.document.chosen();
  const bool canEdit = note != nullptr && !workspace_.document.isReadOnly();
  const std::vector<annotations::Attachment> selected = list_->selection();
  const bool isOne = note != nullptr && selected.size() == 1;
  commands_["attach"]->setEnabled(canEdit);
  commands_["attachLink"]->setEnabled(canEdit);
  commands_["enlarge"]->setEnabled(isOne);
  commands_["saveOut"]->setEnabled(isOne && selected.front().file);
  commands_["describe"]->setEnabled(canEdit && isOne);
  commands_["billboard"]->setEnabled(canEdit && isOne && selected.front().isImage());
  commands_["billboard"]->setChecked(isOne && note->billboard == selected.front().id);
  commands_["detach"]->setEnabled(canEdit && !selected.empty());
}

void AttachmentPanel::attachFiles() {
  const AnnotationId id = workspace_.document.chosen()->id;
  const QList<QUrl> files =
      QFileDialog::getOpenFileUrls(this, tr("Attach Files"), {}, {}, nullptr, {}, {"file"});
  if (!files.isEmpty()) attachAll(workspace_, id, files);
}

void AttachmentPanel::addLink() {
  const AnnotationId id = workspace_.document.chosen()->id;
  const QString address =
      QInputDialog::getText(this, tr("Attach a Link"), tr("Web address, such as https://example.org/finds"));
  if (!address.isEmpty())
    attachAll(workspace_, id, {QUrl(QString::fromStdString(attachLink(address.toStdString()).source))});
}

void AttachmentPanel::describe() {
  workspace_.document.collectEdits();
  const Annotation before = *workspace_.document.chosen();
  const auto described = askForCaptions(*this, list_->selection().at(0));
  if (!described) return;
  Annotation after = before;
  std::ranges::replace_if(
      after.attachments, [&](const annotations::Attachment& one) { return one.id == described->id; },
      *described);
  workspace_.edits.change(before, std::move(after), tr("Describe Attachment"));
}

void AttachmentPanel::toggleBillboard() {
  const auto toggle = [id = list_->selection().at(0).id](Annotation& note) {
    note.billboard = note.billboard == id ? std::nullopt : std::optional(id);
  };
  workspace_.edits.changeEach({workspace_.document.chosen()->id}, toggle, tr("Change Billboard"));
}

void AttachmentPanel::removeSelected() {
  const auto remove = [selected = list_->selection()](Annotation& note) {
    for (const annotations::Attachment& gone : selected) {
      std::erase_if(note.attachments, [&](const annotations::Attachment& one) { return one.id == gone.id; });
      if (note.billboard == gone.id) note.billboard.reset();
    }
  };
  workspace_.edits.changeEach({workspace_.document.chosen()->id}, remove, tr("Remove Attachment"));
}

}  // namespace lucerna::app::gui
