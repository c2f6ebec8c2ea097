#include "tests/analysis/analysis_fixture.h"
#include "tests/support/on_each_device.h"
#include "tests/support/sample_data.h"

namespace lucerna::app::analysis {
namespace {

const Vector utmCorner(294'350, 4'636'820, 28);

Transform aboutCorner(const Vector& shift, double degrees, const Vector& axis = Vector::UnitZ()) {
  return Eigen::Translation3d(utmCorner + shift) *
         Eigen::AngleAxisd(degrees * std::numbers::pi / 180, axis.normalized()) *
         Eigen::Translation3d(-utmCorner);
}

struct Aligning : tests::OnEachDevice {
  /// Points with 1 mm of noise on a floor of 8 m by 4 m, and unless it is bare, on walls that no turn maps
  /// onto themselves. Only those from `fromX` to `toX` are kept.
  fs::path room(unsigned seed, const Transform& moved, bool isBare = false, double fromX = -1,
                double toX = 9) const {
    const std::array<std::array<double, 4>, 6> walls{
        {{0, 0, 8, 0}, {0, 0, 0, 4}, {0, 4, 5, 4}, {8, 0, 8, 2}, {3.6, 0, 3.6, 1.5}, {5, 4, 4.4, 2.5}}};
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> share;
    std::normal_distribution<double> noise(0, 0.001);
    std::vector<Vector> points;
    for (std::size_t index = 0; index < 24'000; ++index) {
      const double u = share(random);
      const double v = share(random);
      const auto& wall = walls[index / 2 % walls.size()];
      const Vector point = isBare || index % 2 == 0 ? Vector(8 * u, 4 * v, 0)
                                                    : Vector(std::lerp(wall[0], wall[2], u),
                                                             std::lerp(wall[1], wall[3], u), 2 * v);
      const Vector scatter{noise(random), noise(random), noise(random)};
      if (point.x() > fromX && point.x() < toX) points.push_back(moved * (utmCorner + point + scatter));
    }
    return tests::makeScan(scratch / Uuid::random().text(), points, Vector::Constant(0.01));
  }

  plugins::Result aligned(const fs::path& a, const fs::path& b,
                          std::map<std::string, Argument> arguments = {}) {
    return run(*toolbox.find("align"),
               {.tool = "align", .scans = {a, b}, .arguments = std::move(arguments), .device = GetParam()},
               progress)
        .result;
  }

  /// At the room's corners.
  static double errorOf(const plugins::Result& result, const Transform& moved) {
    double worst = 0;
    for (const Vector& corner : {Vector(0, 0, 0), Vector(8, 0, 2), Vector(0, 4, 2), Vector(8, 4, 0)})
      worst = std::max(
          worst,
          (result.motion.value().transform * moved * (utmCorner + corner) - (utmCorner + corner)).norm());
    return worst;
  }

  tests::ScratchFolder scratch;
  Toolbox toolbox = Toolbox::load();
  Progress progress;
};
RUN_ON_EACH_DEVICE(Aligning);

TEST_P(Aligning, FindsAScanThatIsTurnedAndShifted) {
  const fs::path fixed = room(1, Transform::Identity());
  for (const Transform& moved :
       {aboutCorner({0.05, -0.03, 0.02}, 0.5, {1, 2, 3}), aboutCorner({30, -7, 2}, 131, {0.02, 0, 1})}) {
    const plugins::Result result = aligned(fixed, room(2, moved));
    EXPECT_LT(errorOf(result, moved), 0.001);
    EXPECT_NEAR(figureOf(result.figures, "rms.after"), 0.0015, 0.0005);
    EXPECT_GT(figureOf(result.figures, "rms.before"), 0.02);
    EXPECT_EQ(figureOf(result.figures, "free_motions"), 0);
  }
}

TEST_P(Aligning, DoesNotSpoilScansThatOverlapInPart) {
  const Transform moved = aboutCorner({0.01, 0.02, 0}, 0.1);
  EXPECT_LT(errorOf(aligned(room(1, Transform::Identity(), false, -1, 5), room(2, moved, false, 3)), moved),
            0.002);
}

TEST_P(Aligning, DoesNotSlideAlongAPlaneAndSaysSo) {
  const Transform moved = aboutCorner({0, 0, 0.03}, 0);
  const plugins::Result result =
      aligned(room(1, Transform::Identity(), true, -1, 5), room(2, moved, true, 3));
  EXPECT_LT(errorOf(result, moved), 0.001);
  EXPECT_THAT(result.remarks, testing::Contains(HasSubstr("leave 3 of the 6")));
}

TEST_P(Aligning, TheCornersOfARectangleGiveAProperRotation) {
  const fs::path fixed = room(1, Transform::Identity());
  for (const double degrees : {0, 90, 180, 250}) {
    const Transform moved = aboutCorner({5, 6, 7}, degrees, {1, 0.3, 0});
    std::vector<WorldPair> pairs;
    pairs.reserve(4);
    for (const Vector& corner : {Vector(0, 0, 0), Vector(8, 0, 0), Vector(8, 4, 0), Vector(0, 4, 0)})
      pairs.push_back({utmCorner + corner, moved * (utmCorner + corner)});
    const fs::path other = room(2, moved);
    EXPECT_LT(errorOf(aligned(fixed, other, {{"pair", pairs}, {"refine", false}}), moved), 1e-6);
    pairs[0].second += Vector(0.1, 0, 0);
    const plugins::Result refined = aligned(fixed, other, {{"pair", pairs}});
    EXPECT_LT(errorOf(refined, moved), 0.001);
    EXPECT_NEAR(std::get<double>(refined.tables.at(0).rows.at(0).at(3)), 0.1, 0.001);
  }
  std::vector<WorldPair> line{{{0, 0, 0}, {1, 0, 0}}, {{1, 1, 1}, {2, 1, 1}}};
  EXPECT_THAT([&] { aligned(fixed, fixed, {{"pair", line}}); }, throwsSaying("three pairs"));
  line.push_back({{3, 3, 3}, {4, 3, 3}});
  EXPECT_THAT([&] { aligned(fixed, fixed, {{"pair", line}}); }, throwsSaying("one line"));
}

TEST_P(Aligning, BringsTheTwoRoomScansTogether) {
  SKIP_WITHOUT_SAMPLE_DATA();
  const fs::path first = tests::sampleData() / "pairs/room_scan1.pcd";
  const fs::path second = tests::sampleData() / "pairs/room_scan2.pcd";
  // The guess in PCL's tutorial on these files is a turn of 39.7 degrees, and a step of about 2 m.
  const Transform motion = aligned(first, second).motion.value().transform;
  EXPECT_NEAR(std::atan2(motion(1, 0), motion(0, 0)) * 180 / std::numbers::pi, 40, 2);
  EXPECT_NEAR(motion.translation().norm(), 2, 0.1);
  const Transform there = aligned(second, first).motion.value().transform * motion;
  EXPECT_LT(there.translation().norm(), 0.03);
}

TEST_P(Aligning, ARebuiltTrackStaysWhereItWasSurveyed) {
  SKIP_WITHOUT_SAMPLE_DATA();
  const fs::path pairs = tests::sampleData() / "pairs";
  const plugins::Result result = aligned(pairs / "autzen-bmx-2010.las", pairs / "autzen-bmx-2023.las");
  EXPECT_LT(figureOf(result.figures, "rotation"), 4);
  EXPECT_GT(figureOf(result.figures, "free_motions"), 0);
}

using AligningCommand = AnalysisTest;

TEST_F(AligningCommand, MovesAProjectsScanByItsStableRegionAndWritesIt) {
  const Vector shift(0.02, -0.01, 0.015);
  projectOf({floor("first"), floor("second", shift)});
  reportOf({"annotate", folder, "--title", "Mound", "--sphere", "0.5,0.5,0,0.45"});
  const nlohmann::json report = reportOf(
      {"align", "--within", "Mound", "first", "second", "--project", folder, "-o", scratch / "moved.ply"});
  EXPECT_NEAR(report["matrix"][2][3], -shift.z(), 1e-3);
  db::Project project = db::Project::open(folder);
  const Vector top(0.5, 0.5, 0.05);
  EXPECT_LT((Site::open(project).scans[1].placed.scanToScene * (top + shift) - top).norm(), 1e-3);
  EXPECT_LT(reportOf({"chamfer", scratch / "first", scratch / "moved.ply"})["hausdorff"], 0.008);
  EXPECT_EQ(reportOf({"results", folder})["results"][0]["standing"], "current");
}

}  // namespace
}  // namespace lucerna::app::analysis
