#include "app/gui/analysis/point_picker.h"

#include <QApplication>
#include <QMouseEvent>

namespace lucerna::app::gui {

PointPicker::PointPicker(Workspace& workspace) : workspace_(workspace) {}

void PointPicker::start(const QString& hint, std::function<void(const render::Pick&)> onPick) {
  workspace_.hand.take(*this, hint, [this] { stop(); });
  workspace_.viewport.installEventFilter(this);
  onPick_ = std::move(onPick);
}

void PointPicker::stop() {
  if (!std::exchange(onPick_, {})) return;
  workspace_.viewport.removeEventFilter(this);
  workspace_.hand.release(*this);
  Q_EMIT stopped();
}

bool PointPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
  const auto* mouse = dynamic_cast<QMouseEvent*>(event);
  if (mouse == nullptr || mouse->button() != Qt::LeftButton) return false;
  if (event->type() != QEvent::MouseButtonRelease) {
    pressedAt_ = mouse->position();
    return event->type() == QEvent::MouseButtonDblClick;
  }
  const std::optional<QPointF> from = std::exchange(pressedAt_, {});
  if (!from || (mouse->position() - *from).manhattanLength() >= QApplication::startDragDistance())
    return false;
  if (const auto picked = workspace_.viewport.pick(mouse->position()))
    workspace_.banner.attempt(std::bind_front(onPick_, *picked));  // A copy, since it may start or stop.
  return false;
}

}  // namespace lucerna::app::gui
