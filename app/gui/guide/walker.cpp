#include "app/gui/guide/walker.h"

namespace lucerna::app::gui {
namespace {

constexpr double loadAheadSeconds = 1.2;
/// A slow frame slows the walk down, rather than making it leap.
constexpr double longestStepSeconds = 0.25;

}  // namespace

Walker::Walker(Viewport& viewport) : viewport_(viewport) {
  connect(&viewport, &Viewport::aboutToDraw, this, &Walker::advance);
}

void Walker::go(cloud::Journey journey, std::function<void()> onArrival) {
  seconds_ = reducesMotion ? journey.seconds() : 0;
  lookedAheadAt_ = -HUGE_VAL;
  journey_ = std::move(journey);
  onArrival_ = std::move(onArrival);
  last_ = viewport_.camera();
  setPaused(false);
  Q_EMIT changed();
}

void Walker::cutTo(const cloud::Camera& camera) {
  journey_.reset();
  viewport_.setCamera(camera);
  Q_EMIT changed();
}

void Walker::stop() {
  if (!std::exchange(journey_, {})) return;
  viewport_.inspect([](render::SceneView& scene) { scene.points().expect({}); });
  Q_EMIT changed();
}

void Walker::setPaused(bool paused) {
  isPaused_ = paused;
  clock_.start();
  viewport_.redraw();
}

void Walker::advance() {
  if (!journey_) return;
  // Widgets must not come and go while the view is being drawn.
  const auto later = [this](std::function<void()> work) {
    QMetaObject::invokeMethod(this, std::move(work), Qt::QueuedConnection);
  };
  const bool isInterrupted = viewport_.camera() != last_;
  if (!isInterrupted && isPaused_) return;
  viewport_.redraw();
  if (!isInterrupted) {
    seconds_ += pace * std::min(static_cast<double>(clock_.nsecsElapsed()) * 1e-9, longestStepSeconds);
    clock_.start();
    last_ = journey_->at(seconds_);
    viewport_.setCamera(last_);
  }
  if (isInterrupted || seconds_ >= journey_->seconds()) {
    journey_.reset();
    later([this, arrived = isInterrupted ? nullptr : std::exchange(onArrival_, {})] {
      if (journey_) return;
      viewport_.inspect([](render::SceneView& scene) { scene.points().expect({}); });
      Q_EMIT changed();
      if (arrived) arrived();
    });
  } else if (seconds_ > lookedAheadAt_ + loadAheadSeconds / 4) {
    lookedAheadAt_ = seconds_;
    viewport_.inspect([this](render::SceneView& scene) {
      scene.points().expect(cloud::View(journey_->at(seconds_ + loadAheadSeconds), viewport_.view().size(),
                                        scene.points().bounds()));
    });
  }
}

}  // namespace lucerna::app::gui
