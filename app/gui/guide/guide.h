#pragma once

#include "app/gui/guide/walker.h"
#include "app/gui/guide/wayfinder.h"
#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Guidance, after section 4.7 of Tragust's thesis. While it is on, the camera keeps to the graph: the arrow
/// keys walk and turn, a drag looks around, and a tap on the scan walks there.
class Guide : public QObject {
  Q_OBJECT

public:
  explicit Guide(Workspace& workspace);

  [[nodiscard]] Wayfinder& wayfinder() { return wayfinder_; }
  [[nodiscard]] const Guidance& guidance() const { return wayfinder_.guidance(); }
  [[nodiscard]] Walker& walker() { return walker_; }
  [[nodiscard]] bool hasGraph() const { return guidance().network().size() > 0; }
  [[nodiscard]] bool isOn() const { return isOn_; }
  [[nodiscard]] bool isIdle() const { return wayfinder_.isIdle() && !walker_.isWalking() && turning_ == 0; }

  /// Leaves the camera where it is.
  void setOn(bool on, const QString& hint = {});
  void goToNearestWaypoint();
  /// To the next crossing or dead end.
  void follow(const Guidance::Way& way, bool backwards = false);
  /// Walks there, and chooses it. Returns false if the graph does not lead there.
  bool takeTo(AnnotationId id);
  /// Walks to that view, or where there is no way, cuts to it.
  void goTo(const cloud::Camera& camera, const std::function<void()>& onArrival);

Q_SIGNALS:
  /// It was turned on or off, the camera has come to rest or set off, or the guidance is new.
  void changed();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  bool useKey(const QKeyEvent& event);
  void useMouse(const QMouseEvent& event);
  void walkOn(bool backwards);
  void tap(QPointF at);
  void turn();

  Workspace& workspace_;
  Viewport& viewport_;
  Wayfinder wayfinder_;
  Walker walker_;
  bool isOn_ = false;
  QPointF pressedAt_;
  QPointF lastAt_;
  bool hasDragged_ = false;
  int turning_ = 0;  ///< 1 to the left, and -1 to the right.
  QElapsedTimer turnClock_;
  bool isKeyHeld_ = false;
};

}  // namespace lucerna::app::gui
