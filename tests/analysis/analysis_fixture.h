#pragma once

#include <numbers>
#include <random>

#include "app/analysis/project_runs.h"
#include "app/project_scans.h"
#include "tests/db/project_fixture.h"
#include "tests/support/made_scans.h"
#include "tests/support/report.h"

namespace lucerna::app::analysis {

namespace fs = std::filesystem;
using db::throwsSaying;
using testing::HasSubstr;
using tests::reportOf;
using tests::runLucerna;

inline const fs::path heightModule = fs::path(TEST_MODULES) / "height/height.so";

/// The example is among the user's own modules.
struct AnalysisTest : testing::Test {
  AnalysisTest() {
    fs::create_directories(Toolbox::userFolder());
    fs::copy(heightModule, Toolbox::userFolder());
    toolbox = Toolbox::load();
  }

  [[nodiscard]] const ToolEntry& height() const { return *toolbox.find("height"); }

  /// A floor of 2 m by 2 m with points 1 cm apart. At (0.5, 0.5) it has a mound 5 cm high and 30 cm in
  /// radius, and at (1.5, 1.5) such a hollow.
  fs::path floor(const std::string& name, const Vector& corner = Vector::Zero(),
                 const std::string& crs = {}) const {
    std::vector<Vector> points = tests::squareOfPoints(Vector::Zero(), Vector::Constant(0.01), 200);
    for (Vector& point : points) {
      const auto bump = [&](double at) {
        return 0.05 * std::max(0.0, 1 - (point - Vector(at, at, 0)).squaredNorm() / 0.09);
      };
      point += corner + Vector::UnitZ() * (bump(0.5) - bump(1.5));
    }
    return tests::makeScan(scratch / name, points, Vector::Constant(0.01), crs);
  }

  db::Project projectOf(const std::vector<fs::path>& scans) {
    makeProject(folder, scans, progress);
    return db::Project::open(folder);
  }

  Findings heightsIn(db::Project& project) {
    const Site site = Site::open(project);
    return run(height(), {"height", {site.scans.front().record.id}}, site, *project.blobs(), progress);
  }

  tests::PrivateDatabase database;
  tests::ScratchFolder scratch;
  fs::path folder = scratch / "Dig's site";
  Toolbox toolbox;
  Progress progress;
};

inline double figureOf(std::span<const plugins::Figure> figures, const std::string& key) {
  const auto found = std::ranges::find(figures, key, &plugins::Figure::key);
  if (found == figures.end()) throw Error("There is no figure '{}'.", key);
  const auto* count = std::get_if<std::int64_t>(&found->value);
  return count != nullptr ? static_cast<double>(*count) : std::get<double>(found->value);
}

}  // namespace lucerna::app::analysis
