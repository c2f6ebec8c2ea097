#pragma once

#include "app/gui/brush_tool.h"

class QLineEdit;
class QSplitter;
class QTabWidget;
class QToolButton;

namespace lucerna::app::gui {

class FieldsEditor;
class TextEditor;

/// The chosen annotation, or what several chosen ones share. What is typed is saved after a short pause.
class AnnotationPanel : public QWidget {
  Q_OBJECT

public:
  AnnotationPanel(Workspace& workspace, BrushTool& brush);

private:
  void layOut(BrushTool& brush);
  void commit();
  void showChosen();
  void showTexts(const Annotation& annotation);
  void chooseColour();
  void suggestFieldNames();

  Workspace& workspace_;
  QLineEdit* title_;
  QToolButton* colour_;
  TextEditor* text_;
  FieldsEditor* fields_;
  QTabWidget* tabs_;
  QSplitter* single_;  ///< Holds what only one annotation at a time can show.
  QLabel* stamps_;

  QTimer pause_;
  Annotation shown_;  ///< As it was when the editors were filled.
  bool titleIsEdited_ = false;
  bool textIsEdited_ = false;
  bool fieldsAreEdited_ = false;
};

}  // namespace lucerna::app::gui
