// The real window: opening, a long flight, and painting. docs/performance.md has the method.

#include <sys/resource.h>

#include <QApplication>
#include <QMouseEvent>

#include "app/gui/application.h"
#include "app/gui/main_window.h"
#include "cloud/view/camera_moves.h"
#include "tests/bench/demo_scene.h"

namespace lucerna::bench {
namespace {

using app::gui::MainWindow;
using app::gui::Viewport;

void processUntil(const std::function<bool()>& done) {
  QTimer wake;
  wake.start(std::chrono::milliseconds(5));
  while (!done()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Times `act(step)` until the frame that shows it has been presented.
void timeSteps(const char* name, Viewport& viewport, std::size_t steps,
               const std::function<void(std::size_t)>& act) {
  bool shown = false;
  const QObject listener;
  QObject::connect(&viewport, &Viewport::frameSwapped, &listener, [&] { shown = true; });
  std::vector<double> times;
  for (std::size_t step = 0; step < steps; ++step) {
    times.push_back(milliseconds([&] {
      shown = false;
      act(step);
      viewport.redraw();
      processUntil([&] { return shown; });
    }));
  }
  fmt::print("{}: {} frames, median {:.1f} ms, longest {:.1f} ms\n", name, steps, median(times),
             std::ranges::max(times));
}

void sendMouse(Viewport& viewport, QEvent::Type type, QPointF at) {
  QMouseEvent event(type, at, viewport.mapToGlobal(at),
                    type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                    type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
  QApplication::sendEvent(&viewport, &event);
}

void timePainting(MainWindow& window) {
  Viewport& viewport = window.workspace().viewport;
  const auto along = [&](std::size_t step) {
    return QPointF(100 + 8.0 * static_cast<double>(step), viewport.height() * 0.6);
  };
  window.findChild<QAction*>("sphere")->trigger();
  sendMouse(viewport, QEvent::MouseButtonPress, along(0));
  timeSteps("Painting", viewport, 100,
            [&](std::size_t step) { sendMouse(viewport, QEvent::MouseMove, along(step)); });
  fmt::print("Ending the stroke until it is saved: {:.1f} ms\n", milliseconds([&] {
               sendMouse(viewport, QEvent::MouseButtonRelease, along(99));
               processUntil([&] { return window.workspace().document.isSaved(); });
             }));
  window.findChild<QAction*>("undo")->trigger();
  window.findChild<QAction*>("stop")->trigger();
}

void run(const std::filesystem::path& project, cuda::DeviceChoice choice) {
  QElapsedTimer clock;
  clock.start();
  int count = 0;
  std::array<char*, 1> arguments{};
  const QApplication application(count, arguments.data());
  app::gui::dressApplication();
  MainWindow window({choice});
  Viewport& viewport = window.workspace().viewport;
  quint64 points = 0;
  QObject::connect(&viewport, &Viewport::drawn, &window, [&](quint64 drawn) { points = drawn; });
  window.files().open({project});
  window.show();
  processUntil([&] { return points > 0 || !window.workspace().banner.warning().isEmpty(); });
  if (points == 0) throw Error("{}", window.workspace().banner.warning().toStdString());
  const qint64 first = clock.elapsed();
  processUntil([&] { return window.isSettled(); });
  fmt::print("{}: first picture after {} ms, all {} points of the view after {} ms\n",
             cuda::Device::choose(choice).name(), first, points, clock.elapsed());

  timePainting(window);
  const std::vector<cloud::Camera> path = DemoScene(project).path();
  constexpr std::size_t framesAnEdge = 3;
  timeSteps("Flight", viewport, (path.size() - 1) * framesAnEdge, [&](std::size_t step) {
    const double fraction = static_cast<double>(step % framesAnEdge) / framesAnEdge;
    viewport.setCamera(between(path[step / framesAnEdge], path[step / framesAnEdge + 1], fraction));
  });
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  viewport.inspect([&](render::SceneView& scene) {
    const render::PointPool& pool = scene.points().pool();
    const auto megabytes = [](std::size_t slots) { return slots * render::PointPool::bytesPerPoint >> 20; };
    fmt::print("Last frame {} points; pool {} of {} MB used; peak resident memory {} MB\n", points,
               megabytes(pool.capacityPoints() - pool.freePoints()), megabytes(pool.capacityPoints()),
               usage.ru_maxrss >> 10);
  });
}

}  // namespace
}  // namespace lucerna::bench

int main(int argc, char** argv) {
  return lucerna::bench::runBenchmark(std::span(argv, argc), lucerna::bench::run);
}
