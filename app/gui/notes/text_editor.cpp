#include "app/gui/notes/text_editor.h"

#include <QInputDialog>
#include <QMimeData>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QTextDocumentFragment>

#include "app/gui/icons.h"

namespace lucerna::app::gui {

using annotations::TextSize;
using annotations::TextStyle;

TextEditor::TextEditor() {
  setObjectName("annotationText");
  setAccessibleName(tr("Description"));
  setPlaceholderText(tr("Description"));
  setTabChangesFocus(true);
  viewport()->setMouseTracking(true);
  toolBar_->setIconSize({16, 16});
  connect(this, &QTextEdit::textChanged, this, [this] {
    if (!isSetting_) Q_EMIT edited();
  });

  addLook("bold", tr("Bold"), QKeySequence::Bold, &TextStyle::bold,
          [](TextStyle& style, bool on) { style.bold = on; });
  addLook("italic", tr("Italic"), QKeySequence::Italic, &TextStyle::italic,
          [](TextStyle& style, bool on) { style.italic = on; });
  const auto addSize = [this](const char* name, const QString& text, TextSize size) {
    addLook(
        name, text, {}, [size](const TextStyle& style) { return style.size == size; },
        [size](TextStyle& style, bool on) { style.size = on ? size : TextSize::Normal; });
  };
  addSize("largeText", tr("Large"), TextSize::Large);
  addSize("smallText", tr("Small"), TextSize::Small);
  QAction* link = toolBar_->addAction(icon("link"), tr("Link (Ctrl+K). Ctrl+click follows one."), this,
                                      &TextEditor::askForLink);
  link->setObjectName("link");
  link->setShortcut(Qt::CTRL | Qt::Key_K);
  for (QAction* action : toolBar_->actions()) action->setShortcutContext(Qt::WidgetShortcut);
  addActions(toolBar_->actions());
}

void TextEditor::setRichText(const RichText& rich) {
  if (rich == richText()) return;
  const QScopedValueRollback setting(isSetting_, true);
  const int position = textCursor().position();
  clear();
  setCurrentCharFormat(formatOf({}));
  rich.insert(textCursor());
  document()->clearUndoRedoStacks();
  QTextCursor cursor = textCursor();
  cursor.setPosition(hasFocus() ? std::min(position, cursor.position()) : 0);
  setTextCursor(cursor);
}

void TextEditor::insertFromMimeData(const QMimeData* source) {
  QTextDocument html;
  html.setHtml(source->html());
  const RichText pasted = source->hasHtml() ? RichText::of(html) : RichText::ofPlain(source->text());
  const std::size_t staying =
      richText().text.size() - textCursor().selection().toPlainText().toStdString().size();
  if (staying + pasted.text.size() > annotations::maxTextBytes)
    return Q_EMIT refused(tr("That is more than a description can hold. Attach it as a file instead."));
  pasted.insert(textCursor());
}

// Dropped files are left to the panel, which attaches them.
bool TextEditor::canInsertFromMimeData(const QMimeData* source) const {
  return (source->hasText() || source->hasHtml()) &&
         !(source->hasUrls() && source->urls().value(0).isLocalFile());
}

void TextEditor::keyPressEvent(QKeyEvent* event) {
  // What is typed after a link is no part of it.
  QTextCursor next = textCursor();
  const QString link = currentCharFormat().anchorHref();
  const bool goesOn = next.movePosition(QTextCursor::NextCharacter) && next.charFormat().anchorHref() == link;
  if (!link.isEmpty() && !goesOn && !event->text().isEmpty() && !textCursor().hasSelection())
    restyle([](TextStyle& style) { style.link.clear(); });
  QTextEdit::keyPressEvent(event);
}

void TextEditor::mouseMoveEvent(QMouseEvent* event) {
  QTextEdit::mouseMoveEvent(event);
  viewport()->setCursor(linkUnder(*event).isEmpty() ? Qt::IBeamCursor : Qt::PointingHandCursor);
  const QString link = anchorAt(event->pos());
  viewport()->setToolTip(link.isEmpty() ? QString() : "<p>" + link.toHtmlEscaped() + "</p>");
}

void TextEditor::mouseReleaseEvent(QMouseEvent* event) {
  QTextEdit::mouseReleaseEvent(event);
  const QString link = linkUnder(*event);
  if (!link.isEmpty() && event->button() == Qt::LeftButton && !textCursor().hasSelection())
    Q_EMIT linkChosen(QUrl(link));
}

QString TextEditor::linkUnder(const QMouseEvent& event) const {
  return isReadOnly() || event.modifiers().testFlag(Qt::ControlModifier) ? anchorAt(event.pos()) : QString();
}

void TextEditor::addLook(const char* name, const QString& text, const QKeySequence& keys,
                         const std::function<bool(const TextStyle&)>& isOn,
                         const std::function<void(TextStyle&, bool)>& set) {
  QAction* action = toolBar_->addAction(icon(name), text);
  action->setObjectName(name);
  action->setShortcut(keys);
  action->setCheckable(true);
  connect(action, &QAction::triggered, this,
          [this, set](bool on) { restyle([&](TextStyle& style) { set(style, on); }); });
  connect(this, &QTextEdit::currentCharFormatChanged, action,
          [action, isOn](const QTextCharFormat& format) { action->setChecked(isOn(styleOf(format))); });
}

void TextEditor::restyle(const std::function<void(TextStyle&)>& change) {
  if (isReadOnly()) return;
  // Only what differs, so that a selection keeps its other looks.
  const TextStyle before = styleOf(currentCharFormat());
  TextStyle after = before;
  change(after);
  const QTextCharFormat old = formatOf(before);
  QTextCharFormat difference = formatOf(after);
  for (const int property : old.properties().keys()) {
    if (old.property(property) == difference.property(property)) difference.clearProperty(property);
  }
  mergeCurrentCharFormat(difference);
  setFocus();
}

void TextEditor::askForLink() {
  if (isReadOnly()) return;
  bool accepted = false;
  const QString typed =
      QInputDialog::getText(this, tr("Link"), tr("The web address, or nothing for no link:"),
                            QLineEdit::Normal, currentCharFormat().anchorHref(), &accepted)
          .trimmed();
  if (!accepted) return;
  const std::string link = QUrl::fromUserInput(typed).toString().toStdString();
  if (textCursor().hasSelection()) return restyle([&](TextStyle& style) { style.link = link; });
  textCursor().insertText(typed, formatOf({.link = link}));
}

}  // namespace lucerna::app::gui
