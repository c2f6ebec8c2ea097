#pragma once

#include "app/gui/guide/tour_edits.h"

namespace lucerna::app::gui {

/// Leads a visitor from stop to stop, and stays at each for as long as its text takes to read.
class TourPlayer : public QObject {
  Q_OBJECT

public:
  enum class State {
    Off,
    Travelling,
    AtStop,
    Wandering,  ///< The visitor has left the tour, or is on none, and may rejoin.
  };

  TourPlayer(Workspace& workspace, Guide& guide);

  [[nodiscard]] State state() const { return state_; }
  /// It has no stops while the visitor is on none.
  [[nodiscard]] const Tour& tour() const { return tour_; }
  [[nodiscard]] std::size_t stopNumber() const { return stop_; }
  [[nodiscard]] bool isPaused() const { return isPaused_; }
  [[nodiscard]] bool isPlaying() const {
    return !isPaused_ && (state_ == State::Travelling || state_ == State::AtStop);
  }
  [[nodiscard]] double secondsOf(const Tour& tour) const;

  /// With no stops, the visitor wanders.
  void start(Tour tour);
  /// Past the last stop, the tour ends.
  void goToStop(std::size_t number);
  void setPaused(bool paused);
  void wander();
  /// Puts all back as it was before the tour.
  void end();

Q_SIGNALS:
  /// Just before `changed`, with the new state.
  void aboutToChange();
  void changed();

private:
  void setState(State state);
  void arrive();
  void leaveStop();
  void show(const NamedView& view);
  [[nodiscard]] double secondsAt(const Stop& stop) const;

  Workspace& workspace_;
  Guide& guide_;
  Tour tour_;
  NamedView beforeTour_;
  std::size_t stop_ = 0;
  State state_ = State::Off;
  bool isPaused_ = false;
  QTimer reading_;
};

}  // namespace lucerna::app::gui
