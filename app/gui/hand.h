#pragma once

#include <QLabel>
#include <functional>

namespace lucerna::app::gui {

/// The one tool that has the left mouse button in the view, with a line that says how to use it.
class Hand : public QLabel {
public:
  Hand();

  /// Puts away any other tool. `putAway` must lead to `release`.
  void take(const QObject& tool, const QString& hint, std::function<void()> putAway,
            Qt::CursorShape shape = Qt::CrossCursor);
  void release(const QObject& tool);
  [[nodiscard]] bool isEmpty() const { return tool_ == nullptr; }
  void putAway();

private:
  const QObject* tool_ = nullptr;
  std::function<void()> putAway_;
};

}  // namespace lucerna::app::gui
