#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Has the user click points of the scans. A drag turns the view as ever.
class PointPicker : public QObject {
  Q_OBJECT

public:
  explicit PointPicker(Workspace& workspace);

  /// Takes the left button, until `stop` or until the user puts it away. `onPick` may throw Error.
  void start(const QString& hint, std::function<void(const render::Pick&)> onPick);
  void stop();
  [[nodiscard]] bool isPicking() const { return onPick_ != nullptr; }

Q_SIGNALS:
  void stopped();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  Workspace& workspace_;
  std::function<void(const render::Pick&)> onPick_;
  std::optional<QPointF> pressedAt_;
};

}  // namespace lucerna::app::gui
