#include "app/gui/hand.h"

namespace lucerna::app::gui {

Hand::Hand() {
  setStyleSheet("background: rgba(20, 22, 28, 200); color: white; border-radius: 6px; padding: 5px 10px");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
}

void Hand::take(const QObject& tool, const QString& hint, std::function<void()> putAway,
                Qt::CursorShape shape) {
  if (tool_ != &tool) this->putAway();
  tool_ = &tool;
  putAway_ = std::move(putAway);
  setText(hint);
  setVisible(!hint.isEmpty());
  parentWidget()->setCursor(shape);
}

void Hand::release(const QObject& tool) {
  if (tool_ != &tool) return;
  tool_ = nullptr;
  hide();
  parentWidget()->unsetCursor();
}

void Hand::putAway() {
  if (tool_ != nullptr) std::exchange(putAway_, {})();
}

}  // namespace lucerna::app::gui
