#pragma once

#include "app/gui/manipulator.h"
#include "app/gui/notes/label_presenter.h"

namespace lucerna::app::gui {

/// Placing notes in the scene: a new one with a click on the scan, and the chosen one with a click or by its
/// handles. A drag that starts elsewhere turns the view as ever.
class PlaceTool : public QObject {
  Q_OBJECT

public:
  PlaceTool(Workspace& workspace, LabelPresenter& labels);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  enum class Mode { Away, Adding, Moving };

  void setMode(Mode mode);
  void followChosen();
  void click(QPointF at);
  void endDrag(QPointF at);
  void moveTo(const Annotation& before, const Vector& place);

  Workspace& workspace_;
  LabelPresenter& labels_;
  Manipulator* handles_;
  QAction* add_;
  QAction* move_;
  Mode mode_ = Mode::Away;
  std::optional<QPointF> pressedAt_;
  Annotation grabbed_;
};

}  // namespace lucerna::app::gui
