#pragma once

#include <QTextEdit>
#include <QToolBar>

#include "app/gui/notes/rich_text.h"

namespace lucerna::app::gui {

/// Edits an annotation's text. What is pasted keeps as much of its look as can be stored.
class TextEditor : public QTextEdit {
  Q_OBJECT

public:
  TextEditor();

  /// Bold, italics, sizes and links, for the caller to lay out.
  [[nodiscard]] QToolBar* toolBar() const { return toolBar_; }
  [[nodiscard]] RichText richText() const { return RichText::of(*document()); }
  /// Leaves the cursor where it is, if it can.
  void setRichText(const RichText& rich);

Q_SIGNALS:
  /// By the user.
  void edited();
  void linkChosen(const QUrl& url);
  void refused(const QString& why);

protected:
  void insertFromMimeData(const QMimeData* source) override;
  [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;
  void keyPressEvent(QKeyEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

private:
  /// `isOn` tells whether a style has the look, and `set` gives it the look or takes it away.
  void addLook(const char* name, const QString& text, const QKeySequence& keys,
               const std::function<bool(const annotations::TextStyle&)>& isOn,
               const std::function<void(annotations::TextStyle&, bool)>& set);
  /// Of the selection, or else of what is typed next.
  void restyle(const std::function<void(annotations::TextStyle&)>& change);
  void askForLink();
  /// A plain click places the cursor, unless the text is read-only.
  [[nodiscard]] QString linkUnder(const QMouseEvent& event) const;

  QToolBar* toolBar_ = new QToolBar;
  bool isSetting_ = false;
};

}  // namespace lucerna::app::gui
