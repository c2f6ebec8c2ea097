#pragma once

#include "app/gui/brush_tool.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace lucerna::app::gui {

/// The chosen annotation's title, text and colour. What is typed is saved after a short pause.
class AnnotationPanel : public QWidget {
public:
  AnnotationPanel(Workspace& workspace, BrushTool& brush);

  /// Saves what has been typed, now.
  void commit();

private:
  void showChosen();
  void chooseColour();
  void beginNaming();

  Workspace& workspace_;
  QLineEdit* title_;
  QToolButton* colour_;
  QPlainTextEdit* text_;
  QLabel* position_;
  QTimer pause_;
  std::optional<AnnotationId> shown_;
};

}  // namespace lucerna::app::gui
