#pragma once

#include <QRubberBand>

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Choosing annotations in the scene: a click on a label, with Ctrl to add or drop one, and Ctrl with a drag
/// for all in a rectangle. A double click goes there, and a right click gives a menu.
class LabelPicker : public QObject {
public:
  explicit LabelPicker(Workspace& workspace);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  bool press(const QMouseEvent& event);
  [[nodiscard]] std::vector<AnnotationId> labelsWithin(const QRect& area);

  Workspace& workspace_;
  QRubberBand* band_;
  QPoint bandStart_;
};

}  // namespace lucerna::app::gui
