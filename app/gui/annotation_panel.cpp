#include "app/gui/annotation_panel.h"

#include <QColorDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

#include "app/gui/icons.h"

namespace lucerna::app::gui {

AnnotationPanel::AnnotationPanel(Workspace& workspace, BrushTool& brush)
    : workspace_(workspace),
      title_(new QLineEdit),
      colour_(new QToolButton),
      text_(new QPlainTextEdit),
      position_(new QLabel) {
  title_->setObjectName("annotationTitle");
  title_->setPlaceholderText(tr("Title"));
  title_->setMaxLength(annotations::maxTitleBytes);
  text_->setObjectName("annotationText");
  text_->setPlaceholderText(tr("Notes"));
  text_->setTabChangesFocus(true);
  colour_->setToolTip(tr("Colour"));
  position_->setEnabled(false);
  position_->setWordWrap(true);
  auto* repaint = new QPushButton(icon("sphere"), tr("Repaint"));
  repaint->setObjectName("repaint");
  repaint->setToolTip(tr("Add to this region, or erase from it"));

  auto* grid = new QGridLayout(this);
  grid->addWidget(title_, 0, 0);
  grid->addWidget(colour_, 0, 1);
  grid->addWidget(text_, 1, 0, 1, 2);
  grid->addWidget(position_, 2, 0, 1, 2);
  grid->addWidget(repaint, 3, 0, 1, 2);

  pause_.setSingleShot(true);
  pause_.setInterval(std::chrono::milliseconds(800));
  connect(&pause_, &QTimer::timeout, this, &AnnotationPanel::commit);
  connect(title_, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));
  connect(text_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
  connect(title_, &QLineEdit::editingFinished, this, &AnnotationPanel::commit);
  connect(title_, &QLineEdit::returnPressed, this, [this, &brush] {
    brush.setShape({});
    workspace_.viewport.setFocus();
  });
  connect(colour_, &QToolButton::clicked, this, &AnnotationPanel::chooseColour);
  connect(repaint, &QPushButton::clicked, this, [this, &brush] {
    brush.setShape(brush.shape().value_or(cuda::BrushShape::Sphere));
    workspace_.viewport.setFocus();
  });
  connect(&workspace.document, &Document::chosenChanged, this, &AnnotationPanel::showChosen);
  connect(&workspace.document, &Document::aboutToFlush, this, &AnnotationPanel::commit);

  workspace.addAction(workspace.editMenu, "rename", tr("Re&name"), Qt::Key_F2, [this] { beginNaming(); });
  auto* enter = new QShortcut(&workspace.viewport);
  enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
  enter->setContext(Qt::WidgetShortcut);
  connect(enter, &QShortcut::activated, this, &AnnotationPanel::beginNaming);
  hide();
}

void AnnotationPanel::commit() {
  const bool titled = title_->isModified() && !title_->text().trimmed().isEmpty();
  const bool written = text_->document()->isModified();
  const Annotation* stored = shown_ ? workspace_.document.find(*shown_) : nullptr;
  if (stored == nullptr || !(titled || written)) return;

  Annotation changed = *stored;
  if (titled) changed.title = title_->text().trimmed().toStdString();
  if (written) changed.text = text_->toPlainText().toStdString();
  workspace_.banner.attempt([&] {
    check(changed);
    title_->setModified(false);
    text_->document()->setModified(false);
    workspace_.edits.save(changed, written ? tr("Typing") : tr("Rename"));
  });
}

void AnnotationPanel::showChosen() {
  const Annotation* chosen = workspace_.document.chosen();
  if (chosen == nullptr || chosen->id != shown_) {
    commit();
    title_->setModified(false);
    text_->document()->setModified(false);
    shown_ = chosen != nullptr ? std::optional(chosen->id) : std::nullopt;
  }
  setVisible(chosen != nullptr);
  if (chosen == nullptr) return;

  // What is being typed stays, and so does the cursor.
  const QString title = QString::fromStdString(chosen->title);
  const QString text = QString::fromStdString(chosen->text);
  if (!title_->isModified() && title_->text().trimmed() != title) title_->setText(title);
  if (!text_->document()->isModified() && text_->toPlainText() != text) text_->setPlainText(text);
  colour_->setIcon(swatch(chosen->colour));
  position_->setText(QString::fromStdString(workspace_.document.site().world.text(chosen->position)));
}

void AnnotationPanel::chooseColour() {
  const AnnotationId id = workspace_.document.chosen()->id;
  const QColor colour = QColorDialog::getColor(toQt(workspace_.document.chosen()->colour), this);
  const Annotation* current = workspace_.document.find(id);
  if (!colour.isValid() || current == nullptr) return;
  Annotation changed = *current;
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  changed.colour = {byte(colour.red()), byte(colour.green()), byte(colour.blue())};
  workspace_.edits.save(changed, tr("Colour"));
}

void AnnotationPanel::beginNaming() {
  if (!shown_) return;
  for (QWidget* above = parentWidget(); above != window(); above = above->parentWidget()) above->show();
  title_->setFocus();
  title_->selectAll();
}

}  // namespace lucerna::app::gui
