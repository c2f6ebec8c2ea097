#include "app/gui/notes/annotation_panel.h"

#include <QDateTime>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/gui/attachments/attachment_panel.h"
#include "app/gui/attachments/links.h"
#include "app/gui/icons.h"
#include "app/gui/measuring/measuring.h"
#include "app/gui/notes/fields_editor.h"
#include "app/gui/notes/place_form.h"
#include "app/gui/notes/properties_form.h"
#include "app/gui/notes/text_editor.h"
#include "app/gui/title_edit.h"

namespace lucerna::app::gui {
namespace {

QString stampsOf(const Annotation& annotation) {
  const auto line = [](const QString& verb, const annotations::Stamp& stamp) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(stamp.time.time_since_epoch().count());
    const QString author = QString::fromStdString(stamp.author).simplified();
    return verb.arg(time.toString("yyyy-MM-dd HH:mm")) + (author.isEmpty() ? "" : ", " + author);
  };
  QStringList lines;
  if (annotation.created != annotations::Stamp()) lines << line(QObject::tr("Made %1"), annotation.created);
  if (annotation.modified != annotation.created)
    lines << line(QObject::tr("Changed %1"), annotation.modified);
  return lines.join('\n');
}

}  // namespace

AnnotationPanel::AnnotationPanel(Workspace& workspace, BrushTool& brush)
    : workspace_(workspace),
      title_(newTitleEdit()),
      colour_(new QToolButton),
      text_(new TextEditor),
      fields_(new FieldsEditor),
      tabs_(new QTabWidget),
      single_(new QSplitter(Qt::Vertical)),
      stamps_(new QLabel) {
  layOut(brush);
  pause_.setSingleShot(true);
  pause_.setInterval(std::chrono::milliseconds(800));
  const auto noteEdit = [this](bool& isEdited) {
    return [this, &isEdited] {
      isEdited = true;
      pause_.start();
    };
  };
  connect(title_, &QLineEdit::textEdited, this, noteEdit(titleIsEdited_));
  connect(text_, &TextEditor::edited, this, noteEdit(textIsEdited_));
  connect(fields_, &FieldsEditor::edited, this, noteEdit(fieldsAreEdited_));
  connect(&pause_, &QTimer::timeout, this, &AnnotationPanel::commit);
  connect(&workspace.document, &Document::editsWanted, this, &AnnotationPanel::commit);
  connect(title_, &QLineEdit::editingFinished, this, &AnnotationPanel::commit);
  connect(title_, &QLineEdit::returnPressed, this, [this] {
    workspace_.hand.putAway();
    workspace_.viewport.setFocus();
  });
  connect(fields_, &FieldsEditor::suggestionsWanted, this, &AnnotationPanel::suggestFieldNames);
  connect(text_, &TextEditor::refused, &workspace.banner, &Banner::warn);
  connect(text_, &TextEditor::linkChosen, this, [this](const QUrl& url) { openLink(workspace_, url); });
  connect(&workspace.document, &Document::chosenChanged, this, &AnnotationPanel::showChosen);
  connect(workspace.action("rename"), &QAction::triggered, this, [this] {
    if (workspace_.document.chosen() == nullptr) return;
    Workspace::reveal(*title_);
    title_->selectAll();
  });
  hide();
}

void AnnotationPanel::layOut(BrushTool& brush) {
  title_->setObjectName("annotationTitle");
  title_->setAccessibleName(tr("Title"));
  title_->setPlaceholderText(tr("Title"));
  title_->setStyleSheet("font-weight: bold");
  colour_->setToolTip(tr("Colour"));
  colour_->setPopupMode(QToolButton::InstantPopup);
  colour_->setMenu(new QMenu(colour_));
  workspace_.addAction(*colour_->menu(), "ownColour", tr("Choose a Colour…"), {}, [this] { chooseColour(); });
  workspace_.addAction(*colour_->menu(), "groupColour", tr("Use the Group's Colour"), {}, [this] {
    workspace_.edits.changeEach(
        workspace_.document.allChosen(), [](Annotation& one) { one.keepsColour = false; }, tr("Colour"));
  });
  stamps_->setObjectName("stamps");
  stamps_->setTextFormat(Qt::PlainText);
  stamps_->setEnabled(false);
  stamps_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  auto* writing = new QWidget;
  auto* page = new QVBoxLayout(writing);
  page->setContentsMargins({});
  page->setSpacing(0);
  page->addWidget(text_->toolBar());
  page->addWidget(text_);
  tabs_->setObjectName("annotationTabs");
  tabs_->addTab(writing, tr("Text"));
  tabs_->addTab(fields_, {});
  tabs_->addTab(new PlaceForm(workspace_, brush), tr("Place"));
  single_->setChildrenCollapsible(false);
  single_->addWidget(tabs_);
  single_->addWidget(new AttachmentPanel(workspace_));

  auto* heading = new QHBoxLayout;
  heading->addWidget(title_);
  heading->addWidget(colour_);
  auto* column = new QVBoxLayout(this);
  column->addLayout(heading);
  column->addWidget(new PropertiesForm(workspace_));
  column->addWidget(single_, 1);
  column->addWidget(newMeasurementsOfChosen(workspace_.document));
  column->addWidget(stamps_);
  column->addStretch();
}

void AnnotationPanel::commit() {
  if (!titleIsEdited_ && !textIsEdited_ && !fieldsAreEdited_) return;
  Annotation typed = shown_;
  if (const QString title = title_->text().trimmed(); titleIsEdited_ && !title.isEmpty())
    typed.title = title.toStdString();
  if (textIsEdited_) {
    RichText rich = text_->richText();
    std::tie(typed.text, typed.styles) = std::pair(std::move(rich.text), std::move(rich.styles));
  }
  if (fieldsAreEdited_) typed.fields = fields_->fields();
  const QString action = textIsEdited_ || fieldsAreEdited_ ? tr("Typing") : tr("Rename");
  workspace_.banner.attempt([&] {
    check(typed);  // If it is too long, it stays in the editors to be shortened.
    titleIsEdited_ = textIsEdited_ = fieldsAreEdited_ = false;
    workspace_.edits.change(std::exchange(shown_, typed), typed, action);
  });
}

void AnnotationPanel::showChosen() {
  const Document& document = workspace_.document;
  const Annotation* chosen = document.chosen();
  // What is being typed stays, even if a colleague has changed or deleted the annotation. Saving it settles
  // that.
  const bool isTyping = titleIsEdited_ || textIsEdited_ || fieldsAreEdited_;
  if (isTyping && document.find(shown_.id) == nullptr) return;
  const std::set<AnnotationId> ids = document.allChosen();
  setVisible(!ids.empty());
  if (ids.empty()) return;

  single_->setVisible(chosen != nullptr);
  stamps_->setText(chosen != nullptr ? stampsOf(*chosen) : QString());
  title_->setReadOnly(chosen == nullptr || document.isReadOnly());
  colour_->setEnabled(!document.isReadOnly());
  colour_->setIcon(swatch(document.notes().colourOf(*document.find(*ids.begin()))));
  if (chosen == nullptr) return title_->setText(tr("%L1 annotations").arg(ids.size()));
  if (!isTyping || chosen->id != shown_.id) showTexts(*chosen);
}

void AnnotationPanel::showTexts(const Annotation& annotation) {
  const bool readOnly = workspace_.document.isReadOnly();
  if (std::exchange(shown_, annotation).id != annotation.id) text_->document()->clearUndoRedoStacks();
  if (const QString title = QString::fromStdString(annotation.title); title_->text().trimmed() != title) {
    title_->setText(title);
    title_->setCursorPosition(0);
  }
  text_->setRichText({annotation.text, annotation.styles});
  text_->setReadOnly(readOnly);
  text_->toolBar()->setVisible(!readOnly);
  fields_->setFields(annotation.fields, readOnly);
  tabs_->setTabText(tabs_->indexOf(fields_), annotation.fields.empty()
                                                 ? tr("Fields")
                                                 : tr("Fields (%1)").arg(annotation.fields.size()));
  titleIsEdited_ = textIsEdited_ = fieldsAreEdited_ = false;
}

void AnnotationPanel::chooseColour() {
  const Document& document = workspace_.document;
  const std::set<AnnotationId> ids = document.allChosen();
  const auto colour = askForColour(*this, document.notes().colourOf(*document.find(*ids.begin())));
  if (!colour) return;
  const auto paint = [&](Annotation& one) {
    one.colour = *colour;
    one.keepsColour = document.notes().groupOf(one) != nullptr;
  };
  workspace_.edits.changeEach(ids, paint, tr("Colour"));
}

void AnnotationPanel::suggestFieldNames() {
  std::set<std::string_view> used;
  for (const Annotation& annotation : workspace_.document.notes().annotations.all()) {
    for (const annotations::Field& field : annotation.fields) used.insert(field.name);
  }
  QStringList names;
  for (const std::string_view name : used) names << QString::fromUtf8(name);
  fields_->suggest(names);
}

}  // namespace lucerna::app::gui
