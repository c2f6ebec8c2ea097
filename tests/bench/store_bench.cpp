// Opening, searching and editing a project of 100 annotations and of more. docs/projects.md has the method.
//   store_bench [COUNT...]

#include <fmt/format.h>
#include <unistd.h>

#include <functional>

#include "db/project.h"
#include "db/project_draft.h"
#include "tests/support/made_project.h"
#include "tests/support/made_scans.h"
#include "tests/support/private_database.h"
#include "tests/support/program.h"

namespace lucerna::bench {
namespace {

namespace fs = std::filesystem;
using db::Project;

double millisecondsOf(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

class Comparison {
public:
  explicit Comparison(std::vector<std::size_t> counts) : counts_(std::move(counts)) {
    for (const std::size_t count : counts_) {
      db::ProjectDraft draft(scratch_ / std::to_string(count));
      const Vector step = Vector::Constant(0.1);
      const db::ProjectScan scan{
          .name = "floor",
          .folder =
              tests::makeScan(draft.folder() / "floor", tests::squareOfPoints({0, 0, 0}, step, 400), step)};
      draft.commit({&scan, 1});
      tests::addAnnotations(scratch_ / std::to_string(count), count);
    }
    ::sync();
    fmt::print("Annotations: {}\n", fmt::join(counts_, ", "));
  }

  [[nodiscard]] std::size_t size() const { return counts_.size(); }
  [[nodiscard]] fs::path folder(std::size_t project) const {
    return scratch_ / std::to_string(counts_[project]);
  }

  /// The projects take turns, so that a busy moment hits all alike. `after` is not timed.
  void time(
      std::string_view name, std::size_t runs, const std::function<void(std::size_t)>& work,
      const std::function<void()>& after = [] {}) const {
    std::vector<std::vector<double>> times(size());
    for (std::size_t run = 0; run < runs * size(); ++run) {
      times[run % size()].push_back(millisecondsOf([&] { work(run % size()); }));
      after();
    }
    fmt::print("{:<44}", name);
    for (std::vector<double>& own : times) {
      std::ranges::sort(own);
      fmt::print("{:10.2f} ms {:6.2f}x", own[runs / 2], own[runs / 2] / times[0][runs / 2]);
    }
    fmt::print("\n");
    std::fflush(stdout);
  }

private:
  tests::ScratchFolder scratch_;
  std::vector<std::size_t> counts_;
};

void readAsTheWindowDoes(const fs::path& folder) {
  Project project = Project::open(folder);
  (void)project.scans();
  (void)project.groups();
  (void)project.types();
  (void)project.annotations();
}

void timeSearchesAndEdits(const Comparison& all) {
  std::vector<Project> open;
  std::vector<annotations::Annotation> notes;
  for (std::size_t project = 0; project < all.size(); ++project) {
    open.push_back(Project::open(all.folder(project)));
    notes.push_back(open.back().annotationTitled("SU 7"));
  }
  for (const char* words : {"charcoal", "c", "SU 42", "F-2026/17", "charcoal sherds", "obsidian"}) {
    all.time(fmt::format("API: the best 50 for '{}'", words), 201,
             [&](std::size_t project) { (void)open[project].searchIds(words, 50); });
  }
  int edits = 0;
  all.time("API: change a text", 101, [&](std::size_t project) {
    annotations::Annotation changed = notes[project];
    changed.text = fmt::format("Dug again on day {}", ++edits);
    open[project].apply({.annotations = {{notes[project], changed}}});
    notes[project] = changed;
  });
  all.time("API: add a note and region, read the news", 41, [&](std::size_t project) {
    annotations::Annotation added = tests::madeAnnotation(1'000'000 + ++edits);
    const CellGrid grid{Vector::Constant(edits), Vector::Constant(0.01)};
    added.region = open[project].storeRegion({{{ScanId{}, grid, {Cell::at(0, 512)}}}});
    open[project].apply({.annotations = {{{}, added}}});
    (void)open[project].news();
  });
}

void timeWithServerRunning(const Comparison& all) {
  const tests::ScratchFolder scratch;
  const Project keepsServer = Project::create(scratch / "other");
  all.time("API: open a folder new to the database", 1,
           [&](std::size_t project) { (void)Project::open(all.folder(project)); });
  all.time("API: its first search, which indexes it", 1,
           [&](std::size_t project) { (void)Project::open(all.folder(project)).searchIds("ash", 1); });
  all.time("API: open and close", 21, [&](std::size_t project) { (void)Project::open(all.folder(project)); });
  all.time("API: open and read all annotations", 11,
           [&](std::size_t project) { readAsTheWindowDoes(all.folder(project)); });
  timeSearchesAndEdits(all);
}

void timeWithServerStopped(const Comparison& all, const tests::PrivateDatabase& database) {
  const auto awaitStop = [&] { (void)database.stops(); };
  awaitStop();
  all.time(
      "API: start the server, open and read all", 7,
      [&](std::size_t project) { readAsTheWindowDoes(all.folder(project)); }, awaitStop);
  const auto timeCommand = [&](std::string_view name, const std::vector<std::string>& words) {
    const auto run = [&](std::size_t project) {
      std::vector<std::string> arguments = words;
      arguments.insert(arguments.begin() + 1, all.folder(project));
      if (const tests::Outcome outcome = tests::runLucerna(arguments); outcome.status != 0)
        throw Error("{}", outcome.err);
    };
    all.time(name, 7, run, awaitStop);
  };
  timeCommand("lucerna team, which only opens", {"team"});
  timeCommand("lucerna annotations, which lists all", {"annotations"});
  timeCommand("lucerna annotations --search charcoal", {"annotations", "--search", "charcoal"});
  timeCommand("lucerna annotate", {"annotate", "--title", "New", "--sphere", "5,5,0,0.5"});
}

}  // namespace
}  // namespace lucerna::bench

int main(int count, char** words) try {
  std::vector<std::size_t> counts{100};
  for (int word = 1; word < count; ++word) counts.push_back(std::stoul(words[word]));
  if (count == 1) counts.push_back(10'000);
  const lucerna::tests::PrivateDatabase database;
  const lucerna::bench::Comparison all(counts);
  lucerna::bench::timeWithServerRunning(all);
  lucerna::bench::timeWithServerStopped(all, database);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
