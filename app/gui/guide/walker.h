#pragma once

#include <QElapsedTimer>

#include "app/gui/viewport.h"
#include "cloud/view/journey.h"

namespace lucerna::app::gui {

/// Takes the camera on journeys, and has the points loaded ahead of it. Whatever else moves the camera ends
/// one.
class Walker : public QObject {
  Q_OBJECT

public:
  explicit Walker(Viewport& viewport);

  /// `onArrival` runs unless it is ended before.
  void go(cloud::Journey journey, std::function<void()> onArrival = {});
  /// Puts the camera there at once.
  void cutTo(const cloud::Camera& camera);
  void stop();
  void setPaused(bool paused);

  [[nodiscard]] const std::optional<cloud::Journey>& journey() const { return journey_; }
  [[nodiscard]] bool isWalking() const { return journey_ && !isPaused_; }

  /// For those whom a moving picture troubles, each journey is a cut.
  bool reducesMotion = false;
  /// How many times as fast as usual.
  double pace = 1;

Q_SIGNALS:
  /// A journey has begun or ended.
  void changed();

private:
  void advance();

  Viewport& viewport_;
  std::optional<cloud::Journey> journey_;
  std::function<void()> onArrival_;
  cloud::Camera last_;
  double seconds_ = 0;
  double lookedAheadAt_ = 0;
  bool isPaused_ = false;
  QElapsedTimer clock_;
};

}  // namespace lucerna::app::gui
