#pragma once

#include <QApplication>

#include "app/gui/application.h"
#include "app/gui/main_window.h"
#include "cloud/view/camera_moves.h"
#include "tests/bench/demo_scene.h"

namespace lucerna::bench {

using app::gui::MainWindow;
using app::gui::Viewport;

class Application {
public:
  Application() { app::gui::dressApplication(); }

private:
  int count_ = 0;
  std::array<char*, 1> arguments_{};
  QApplication application_{count_, arguments_.data()};
};

inline void processUntil(const std::function<bool()>& done) {
  QTimer wake;
  wake.start(std::chrono::milliseconds(5));
  while (!done()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// The milliseconds from each `act(step)` until the frame that shows it has been presented.
inline std::vector<double> timeSteps(Viewport& viewport, std::size_t steps,
                                     const std::function<void(std::size_t)>& act) {
  bool shown = false;
  const QObject listener;
  QObject::connect(&viewport, &Viewport::frameSwapped, &listener, [&] { shown = true; });
  std::vector<double> times;
  times.reserve(steps);
  for (std::size_t step = 0; step < steps; ++step) {
    times.push_back(milliseconds([&] {
      shown = false;
      act(step);
      viewport.redraw();
      processUntil([&] { return shown; });
    }));
  }
  return times;
}

/// Three frames from each camera to the next.
inline std::vector<double> timeFlight(Viewport& viewport, std::span<const cloud::Camera> path) {
  constexpr std::size_t framesAnEdge = 3;
  return timeSteps(viewport, (path.size() - 1) * framesAnEdge, [&](std::size_t step) {
    const double fraction = static_cast<double>(step % framesAnEdge) / framesAnEdge;
    viewport.setCamera(between(path[step / framesAnEdge], path[step / framesAnEdge + 1], fraction));
  });
}

}  // namespace lucerna::bench
