#include "app/gui/notes/type_box.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

#include "app/gui/notes/type_icons.h"
#include "app/gui/paths.h"
#include "render/labels/built_in_icons.h"

namespace lucerna::app::gui {
namespace {

constexpr Colour iconGrey{228, 230, 235};

}  // namespace

TypeBox::TypeBox(Workspace& workspace) : workspace_(workspace), name_(new QComboBox), icon_(new QToolButton) {
  name_->setObjectName("annotationType");
  name_->setAccessibleName(tr("Type"));
  name_->setEditable(true);
  name_->setInsertPolicy(QComboBox::NoInsert);
  name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  icon_->setObjectName("typeIcon");
  icon_->setToolTip(tr("The icon of this type"));
  icon_->setPopupMode(QToolButton::InstantPopup);
  auto* menu = new QMenu(icon_);
  icon_->setMenu(menu);
  for (const auto& mesh : render::builtInIcons()) {
    menu->addAction(meshIcon(mesh.get(), iconGrey), QString::fromStdString(mesh->name), this,
                    [this, mesh] { workspace_.banner.attempt([&] { setIcon(*shown_, mesh->name, {}); }); });
  }
  menu->addSeparator();
  workspace.addAction(*menu, "iconFromFile", tr("From a Mesh File…"), {}, [this] { askForMesh(); });
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(name_, 1);
  row->addWidget(icon_);

  Document& document = workspace.document;
  connect(name_, &QComboBox::activated, this, &TypeBox::commit);
  connect(name_->lineEdit(), &QLineEdit::editingFinished, this, &TypeBox::commit);
  connect(&document, &Document::editsWanted, this, &TypeBox::commit);
  connect(&document, &Document::notesReplaced, this, &TypeBox::listTypes);
  connect(&document, &Document::annotationsChanged, this,
          [this, &document](const std::set<AnnotationId>& ids) {
            for (const AnnotationId id : ids) {
              if (const Annotation* annotation = document.find(id)) offer(annotation->type);
            }
          });
  connect(&document.media(), &Media::loaded, this, [this, &document](const ContentHash& hash) {
    if (document.notes().hasIcon(hash)) listTypes();
  });
}

void TypeBox::show(const std::optional<std::string>& type) {
  const bool isTyping = name_->hasFocus() && name_->lineEdit()->isModified();
  shown_ = type;
  if (isTyping) return;
  const QString text = QString::fromStdString(type.value_or(""));
  name_->setCurrentIndex(name_->findText(text));
  name_->setEditText(text);
  name_->lineEdit()->setPlaceholderText(type ? tr("None") : tr("Several"));
  icon_->setEnabled(!text.isEmpty());
  icon_->setIcon(meshIcon(meshOfType(workspace_.document, text.toStdString()).get(), iconGrey));
}

void TypeBox::offer(const std::string& type) {
  constexpr std::size_t maxOffered = 200;
  if (type.empty() || offered_.size() >= maxOffered || !offered_.insert(type).second) return;
  const QString typed = name_->currentText();
  name_->addItem(QString::fromStdString(type));
  name_->setEditText(typed);
}

void TypeBox::listTypes() {
  offered_.clear();
  name_->clear();
  for (const auto& mesh : render::builtInIcons()) offer(mesh->name);
  for (const Annotation& annotation : workspace_.document.notes().annotations.all()) offer(annotation.type);
  show(shown_);
}

void TypeBox::commit() {
  const QString typed = name_->currentText().simplified();
  name_->lineEdit()->setModified(false);
  if (typed == QString::fromStdString(shown_.value_or("")).simplified()) return;
  shown_ = typed.toStdString();
  workspace_.banner.attempt([&] {
    workspace_.edits.changeEach(
        workspace_.document.allChosen(),
        [&](Annotation& annotation) { annotation.type = typed.toStdString(); }, tr("Type"));
  });
}

void TypeBox::setIcon(const std::string& type, const std::string& builtIn,
                      const std::optional<ContentHash>& mesh) {
  const annotations::Type* stored = workspace_.document.notes().typeNamed(type);
  annotations::Change<annotations::Type> change{
      {}, annotations::Type{.name = type, .icon = builtIn, .mesh = mesh}};
  if (stored != nullptr) {
    change.before = *stored;
    change.after->id = stored->id;
  }
  workspace_.edits.apply({.types = {change}}, tr("Icon"));
}

void TypeBox::askForMesh() {
  const std::string type = shown_.value_or("");
  const QString file = QFileDialog::getOpenFileName(this, tr("Choose an Icon"), {},
                                                    tr("Meshes (*.obj *.OBJ *.3ds *.3DS *.osg *.OSG)"));
  if (file.isEmpty()) return;
  workspace_.jobs->start(
      tr("Icon"), [this, type, file, blobs = workspace_.document.media().blobs()](Progress&) {
        const ContentHash mesh = blobs->store(render::IconMesh::read(toPath(file)).toBytes());
        return Jobs::Finish([this, type, mesh, blobs] {
          if (workspace_.document.media().blobs() == blobs) setIcon(type, "", mesh);
        });
      });
}

}  // namespace lucerna::app::gui
