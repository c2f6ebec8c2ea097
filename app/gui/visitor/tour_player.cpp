#include "app/gui/visitor/tour_player.h"

#include "app/gui/viewing/view_state.h"
#include "app/picture.h"

namespace lucerna::app::gui {

TourPlayer::TourPlayer(Workspace& workspace, Guide& guide) : workspace_(workspace), guide_(guide) {
  reading_.setSingleShot(true);
  connect(&reading_, &QTimer::timeout, this, [this] { goToStop(stop_ + 1); });
}

double TourPlayer::secondsOf(const Tour& tour) const {
  double seconds = travellingSeconds(tour, guide_.guidance(), workspace_.document.site().world);
  for (const Stop& stop : tour.stops) seconds += secondsAt(stop);
  return seconds;
}

void TourPlayer::start(Tour tour) {
  if (state_ == State::Off) beforeTour_ = asSeenNow({}, workspace_);
  tour_ = std::move(tour);
  isPaused_ = false;
  guide_.setOn(guide_.hasGraph());
  if (!tour_.stops.empty()) return goToStop(0);
  wander();
  if (guide_.hasGraph()) guide_.goToNearestWaypoint();
}

void TourPlayer::goToStop(std::size_t number) {
  if (number >= tour_.stops.size()) return end();
  stop_ = number;
  workspace_.document.choose({});
  leaveStop();
  setState(State::Travelling);
  guide_.goTo(cameraOf(tour_.stops[number], workspace_.document.site().world), [this] { arrive(); });
}

void TourPlayer::setPaused(bool paused) {
  isPaused_ = paused;
  if (state_ == State::Travelling) guide_.walker().setPaused(paused);
  setState(state_);
}

void TourPlayer::wander() {
  if (state_ == State::Wandering) return;
  guide_.walker().stop();
  leaveStop();
  setState(State::Wandering);
}

void TourPlayer::end() {
  Document& document = workspace_.document;
  if (state_ != State::Off) show(beforeTour_);
  document.choose({});
  guide_.setOn(false);
  guide_.walker().cutTo(
      openingCamera(document.site(), document.home(), workspace_.viewport.view().size().aspect()));
  tour_ = {};
  setState(State::Off);
}

void TourPlayer::setState(State state) {
  state_ = state;
  reading_.stop();
  if (state == State::AtStop && !isPaused_)
    reading_.start(qRound(1000 * secondsAt(tour_.stops[stop_]) / guide_.walker().pace));
  // At a stop, all but the most important labels give way.
  const render::LabelReach reach = state == State::AtStop
                                       ? render::LabelReach{1e-9, 1e-9}
                                       : render::LabelReach::of(workspace_.document.site().mainBounds());
  workspace_.viewport.change([&](render::SceneView& scene) {
    scene.labels().reach = reach;
    scene.labels().areShown = state != State::Off;
  });
  Q_EMIT aboutToChange();
  Q_EMIT changed();
}

void TourPlayer::arrive() {
  if (state_ != State::Travelling) return;
  Document& document = workspace_.document;
  const Stop& stop = tour_.stops[stop_];
  const NamedView view = viewOf(stop, beforeTour_, document.notes());
  show(view);
  if (view.id == stop.view) guide_.walker().cutTo(cameraOf(view, document.site().world));
  if (stop.annotation) document.choose(*stop.annotation);
  setState(State::AtStop);
}

void TourPlayer::show(const NamedView& view) {
  stage(view, workspace_);
  workspace_.edits.history().clear();
}

// A stop's clipping and lens would hide the way on.
void TourPlayer::leaveStop() {
  NamedView view = beforeTour_;
  view.hiddenGroups = asSeenNow({}, workspace_).hiddenGroups;
  show(view);
  cloud::Camera camera = workspace_.viewport.camera();
  camera.lens = cloud::Lens::Perspective;
  workspace_.viewport.setCamera(camera);
}

double TourPlayer::secondsAt(const Stop& stop) const {
  const Annotation* annotation = annotationOf(stop, workspace_.document);
  return readingSeconds(stop.text.empty() && annotation != nullptr ? annotation->text.size()
                                                                   : stop.text.size());
}

}  // namespace lucerna::app::gui
