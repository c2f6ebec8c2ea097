// The real window on projects of 100, 10,000 and 100,000 annotations. docs/performance.md has the method.

#include <QLineEdit>
#include <numeric>

#include "cuda/painting.h"
#include "tests/bench/window_timing.h"
#include "tests/support/made_project.h"
#include "tests/support/private_database.h"
#include "tests/support/program.h"

namespace lucerna::bench {
namespace {

namespace fs = std::filesystem;
using annotations::Annotation;

/// The regions that a window can light from the opening view are real dabs of the brush. To spare the disk,
/// the others are cubes.
void makeProject(const fs::path& folder, const DemoScene& demo, const fs::path& scan, std::size_t count) {
  const db::ProjectScan record{.name = "Catacomb", .folder = fs::absolute(scan)};
  {
    db::Project empty = db::Project::create(folder);
    empty.save(record);
    empty.setHome(demo.plan.opening);
  }
  tests::addAnnotations(folder, count);

  db::Project project = db::Project::open(folder);
  std::vector<Annotation> notes = project.annotations();
  std::ranges::sort(notes, {},
                    [&](const Annotation& note) { return (note.position - demo.plan.opening.eye).norm(); });
  notes.resize(std::min<std::size_t>(count, 1000));
  const cloud::ScanInfo& info = demo.scan().scan->info();
  annotations::Changes changes;
  for (const Annotation& note : notes) {
    changes.annotations.emplace_back(note, note).after->region =
        project.storeRegion(painted(cuda::Device::choose(cuda::DeviceChoice::Cpu), {},
                                    {record.id, info.quantisation, info.bounds, Transform::Identity()},
                                    {.radiusMetres = 0.1, .centres = {note.position}}));
  }
  project.apply(changes);
}

struct Times {
  double opening;
  double frame;
  double search;
  double edit;
  double adding;
};

Times timeWindow(const fs::path& project, const DemoScene& demo, cuda::DeviceChoice choice) {
  Times times{};
  const std::vector<std::string> view{"view",         project,
                                      "--screenshot", project / "window.png",
                                      "--device",     choice == cuda::DeviceChoice::Cuda ? "cuda" : "cpu"};
  times.opening = medianMilliseconds(3, [&] {
    if (const tests::Outcome outcome = tests::runLucerna(view); outcome.status != 0)
      throw Error("{}", outcome.err);
  });

  MainWindow window({choice});
  app::gui::Workspace& workspace = window.workspace();
  window.files().open({project});
  window.show();
  const auto medianUntilIdle = [&](const std::function<void(int)>& act) {
    std::vector<double> runs;
    for (int run = 0; run < 9; ++run) {
      processUntil([&] { return window.isSettled(); });
      runs.push_back(milliseconds([&] {
        act(run);
        processUntil([&] { return workspace.document.isIdle(); });
      }));
    }
    return median(runs);
  };
  auto& search = *window.findChild<QLineEdit*>("search");
  const std::array<QString, 3> words{"charcoal", "su 42", "loose sand"};
  times.search = medianUntilIdle([&](int run) { search.setText(words[run % words.size()]); });
  search.clear();
  const Annotation first = *workspace.document.notes().annotations.all().begin();
  times.edit = medianUntilIdle([&](int) {
    workspace.edits.changeEach({first.id}, [](Annotation& note) { note.text += " And more."; }, "");
  });
  times.adding = medianUntilIdle(
      [&](int) { workspace.edits.change({}, {.title = "New", .position = first.position}, ""); });

  // The window would draw fewer points to make up for slower labels, so it is held to one number of them.
  workspace.viewport.fixPointBudget(choice == cuda::DeviceChoice::Cuda ? 20'000'000 : 2'000'000);
  const std::vector<cloud::Camera> path = demo.path();
  const std::vector<double> frames = timeFlight(workspace.viewport, std::span(path).first(50));
  times.frame = std::reduce(frames.begin(), frames.end()) / static_cast<double>(frames.size());
  return times;
}

void run(const fs::path& source, cuda::DeviceChoice choice) {
  const DemoScene demo(source);
  const tests::PrivateDatabase database;
  const tests::ScratchFolder scratch;
  ::setenv("XDG_CONFIG_HOME", scratch.path().c_str(), 1);
  const Application application;
  fmt::print("{}; milliseconds, and times that of the first row\n{:>12}{:>18}{:>18}{:>18}{:>18}{:>18}\n",
             cuda::Device::choose(choice).name(), "annotations", "opening", "frame", "search", "edit",
             "adding");
  std::optional<Times> base;
  for (const std::size_t count : {100, 10'000, 100'000}) {
    const fs::path project = scratch / std::to_string(count);
    makeProject(project, demo, source / "scans/Catacomb", count);
    const Times times = timeWindow(project, demo, choice);
    base = base.value_or(times);
    fmt::print("{:>12}", count);
    for (const auto what : {&Times::opening, &Times::frame, &Times::search, &Times::edit, &Times::adding})
      fmt::print("{:>11.1f} {:>5.2f}x", times.*what, times.*what / *base.*what);
    fmt::print("\n");
    std::fflush(stdout);
  }
  fmt::print("Targets at 10,000: 1.25x for a frame, and 2x for the others\n");
}

}  // namespace
}  // namespace lucerna::bench

int main(int argc, char** argv) {
  return lucerna::bench::runBenchmark(std::span(argv, argc), lucerna::bench::run);
}
