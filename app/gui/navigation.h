#pragma once

#include <QElapsedTimer>
#include <set>

#include "app/gui/workspace.h"

class QMouseEvent;
class QWheelEvent;

namespace lucerna::app::gui {

enum class Motion { Orbit, Fly, Walk };

/// Moves the camera by mouse and keys, and on smooth flights.
class Navigation : public QObject {
  Q_OBJECT

public:
  explicit Navigation(Viewport& viewport);

  [[nodiscard]] Motion motion() const { return motion_; }
  void setMotion(Motion motion);
  /// While another tool has the left button, the right one turns the view.
  void setLeftButtonTaken(bool taken) { leftButtonTaken_ = taken; }

  void flyTo(const cloud::Camera& camera);
  void jumpTo(const cloud::Camera& camera);
  /// Where the camera is, or will be after its flight.
  [[nodiscard]] cloud::Camera destination() const { return flight_ ? flight_->to : viewport_.camera(); }

Q_SIGNALS:
  void motionChanged(lucerna::app::gui::Motion motion);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  struct Flight {
    cloud::Camera from;
    cloud::Camera to;
    QElapsedTimer clock;
  };

  void drag(const QMouseEvent& event);
  void scroll(const QWheelEvent& event);
  void focusAt(QPointF position);
  bool holdKey(const QKeyEvent& event);
  void advance();
  void step(const Vector& rightUpForward, double metres);
  [[nodiscard]] Vector placeAt(QPointF position);

  Viewport& viewport_;
  Motion motion_ = Motion::Orbit;
  bool leftButtonTaken_ = false;
  QPointF lastPosition_;
  Vector grabbed_ = Vector::Zero();  ///< The place under the cursor when a drag began.
  std::set<int> heldKeys_;
  QElapsedTimer keyClock_;
  std::optional<Flight> flight_;
};

}  // namespace lucerna::app::gui
