// The real window: opening, a long flight, and painting. docs/performance.md has the method.

#include <sys/resource.h>

#include <QMouseEvent>

#include "tests/bench/window_timing.h"

namespace lucerna::bench {
namespace {

void report(const char* name, const std::vector<double>& times) {
  fmt::print("{}: {} frames, median {:.1f} ms, longest {:.1f} ms\n", name, times.size(), median(times),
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
  report("Painting", timeSteps(viewport, 100, [&](std::size_t step) {
           sendMouse(viewport, QEvent::MouseMove, along(step));
         }));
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
  const Application application;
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
  report("Flight", timeFlight(viewport, DemoScene(project).path()));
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
