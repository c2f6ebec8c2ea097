#include "app/analysis/patch.h"
#include "app/analysis/report.h"
#include "app/analysis/valued_points.h"
#include "app/copy_project.h"
#include "tests/analysis/analysis_fixture.h"
#include "tests/support/team_database.h"

namespace lucerna::app::analysis {
namespace {

struct Keeping : AnalysisTest {
  /// Each point must have its own height.
  void expectHeightsIn(db::Project& project) {
    const Findings findings =
        recall(project.results().at(0), Site::open(project), *project.blobs(), progress);
    const plugins::Field& field = findings.result.fields.at(0);
    const plugins::InputScan& scan = findings.scanOf(field);
    int right = 0;
    forEachValued(
        scan, field, progress, [](const Box&) { return true; },
        [&](StoredPosition at, float value) {
          right += std::abs(scan.points->info().quantisation.toScan(at).z() - value) < 1e-6 ? 1 : 0;
        });
    EXPECT_EQ(right, 40'000);
  }
};

TEST_F(Keeping, EveryPartOfAResultComesBack) {
  db::Project project = projectOf({floor("floor")});
  const Site site = Site::open(project);
  Findings found = heightsIn(project);
  found.request.arguments = {{"a", 2.0},
                             {"b", 2},
                             {"c", true},
                             {"d", "far"},
                             {"e", std::vector<WorldPair>{{{1, 2, 3}, {4, 5, 0.1}}}}};
  found.request.excluded = {{AnnotationId::random(), "Scaffold", annotations::ContentHash::of({}), true}};
  found.result.remarks = {"A remark."};
  found.result.figures.push_back({"points.above.share", "None", std::nan("")});
  found.result.tables = {{"rows",
                          "Rows",
                          {{"a", "A"}, {"b", "B", plugins::Unit::Metres}},
                          {{"word", 2.0}, {std::int64_t{-2}, 0.1}}}};
  found.result.charts = {{"Chart", {"x", {}, {1, 2}}, {"y", plugins::Unit::Degrees, {3, 4}}}};
  found.result.motion = {site.scans[0].record.id,
                         Eigen::Translation3d(1, 2, 3) * Eigen::AngleAxisd(0.3, Vector::UnitX())};
  const KeptResult kept = addToProject(project, site, found, progress);

  const Site moved = Site::open(project);
  EXPECT_TRUE(moved.scans[0].placed.scanToScene.isApprox(found.result.motion->transform));
  EXPECT_EQ(standingOf(kept, moved), Standing::Current);
  EXPECT_EQ(standingOf(kept, site), Standing::ScanMoved);
  const Findings back = recall(project.results().at(0), moved, *project.blobs(), progress);
  EXPECT_EQ(back.request, found.request);
  EXPECT_EQ(reportJson(back).dump(), reportJson(found).dump());
  EXPECT_EQ(reportText(back), reportText(found));
  EXPECT_EQ(back.result.charts.at(0).y.values, found.result.charts[0].y.values);
  EXPECT_TRUE(back.scans.at(0).scanToScene.isApprox(Transform::Identity()));
}

TEST_F(Keeping, AResultSurvivesUndoAndCopiesButNotItsScan) {
  {
    db::Project project = projectOf({floor("floor")});
    const annotations::Changes deleting{
        .results = {{addToProject(project, Site::open(project), heightsIn(project), progress), {}}}};
    project.apply(deleting);
    EXPECT_TRUE(project.results().empty());
    project.apply(deleting.reversed());
  }
  copyProject(folder, scratch / "copy", progress);
  db::Project copy = db::Project::open(scratch / "copy");
  expectHeightsIn(copy);

  fs::remove_all(scratch / "floor");
  EXPECT_EQ(standingOf(copy.results().at(0), Site::open(copy)), Standing::ScanMissing);
  floor("floor", {0, 0, 1});
  EXPECT_EQ(reportOf({"results", folder})["results"][0]["standing"], "scan replaced");
  EXPECT_NEAR(reportOf({"results", folder, "1"})["farthest"], 0.05, 1e-6);
  EXPECT_TRUE(runLucerna({"results", folder, "1", "-o", scratch / "a.ply"}).failedSaying("replaced"));
  reportOf({"results", folder, "1", "--delete"});
  EXPECT_TRUE(reportOf({"results", folder})["results"].empty());
}

TEST_F(Keeping, ColleaguesGetTheValues) {
  tests::TeamDatabase team;
  db::Project project = projectOf({floor("floor")});
  addToProject(project, Site::open(project), heightsIn(project), progress);
  project.moveToServer(team.uri(), progress);
  const Site site = Site::open(project);
  addToProject(project, site,
               run(height(), {"height", {site.scans[0].record.id}, {{"level", 1.0}}}, site, *project.blobs(),
                   progress),
               progress);

  fs::create_directory(scratch / "other");
  fs::copy(folder / "project.json", scratch / "other");
  db::Project::agreeToHosts(scratch / "other");
  db::Project other = db::Project::open(scratch / "other");
  expectHeightsIn(other);
  EXPECT_NEAR(
      recall(other.results().at(1), site, *other.blobs(), progress).result.fields.at(0).values->read(0, 1)[0],
      -1, 0.051);
}

TEST_F(Keeping, ExportsHaveEachPointsValueInWorldCoordinates) {
  const Vector corner(294'350, 4'636'820, 28);
  projectOf({floor("floor", corner, "EPSG:32633")});
  reportOf({"height", "floor", "--project", folder, "--level", "28"});
  for (const char* name : {"a.las", "a.ply", "a.csv"}) {
    reportOf({"results", folder, "1", "-o", scratch / name});
    const auto points = plugins::NumberedPoints::open(scratch / name, scratch.path(), 1 << 30, progress);
    const cloud::ScanInfo& info = points->info();
    const cloud::Attribute* height = info.layout.find("height");
    ASSERT_NE(height, nullptr) << name;
    int right = 0;
    for (std::size_t block = 0; block < points->blockCount(); ++block) {
      points->read(block, [&](std::span<const std::byte> records) {
        for (std::size_t at = 0; at < records.size(); at += info.layout.recordSize()) {
          const double value = height->rawValue(&records[at]) * height->scale[0] + height->offset[0];
          right += std::abs(info.quantisation.toScan(cloud::positionOf(&records[at])).z() - 28 - value) < 1e-5
                       ? 1
                       : 0;
        }
      });
    }
    EXPECT_EQ(right, 40'000) << name;
    EXPECT_NEAR((info.bounds.min() - corner).norm(), 0.05, 1e-6) << name;
  }
  EXPECT_TRUE(runLucerna({"height", scratch / "floor", "-o", scratch / "a.ply"}).failedSaying("exists"));
}

TEST_F(Keeping, APatchHasTheFiguresOfItsShape) {
  db::Project project = projectOf({floor("floor")});
  const Findings found = heightsIn(project);
  const plugins::Field& field = found.result.fields.at(0);
  const double disc = std::numbers::pi * 0.09;
  const Patch hollow = growPatch(found, field, {1.6, 1.5, -0.044}, 0.002, progress);
  EXPECT_NEAR(figureOf(hollow.figures, "area") / disc, 1.05, 0.08);
  EXPECT_NEAR(figureOf(hollow.figures, "volume") / (disc * 0.05 / 2), -1, 0.06);
  EXPECT_NEAR(figureOf(hollow.figures, "extreme"), -0.05, 1e-6);
  EXPECT_LT((hollow.position - Vector(1.5, 1.5, -0.05)).norm(), 0.02);
  EXPECT_FALSE(hollow.isCutShort);
  EXPECT_THAT([&] { std::ignore = growPatch(found, field, {1, 0.2, 0}, {}, progress); },
              throwsSaying("changed more"));

  const annotations::Annotation note =
      db::add(project, annotationOf(hollow, {.title = "Hollow"}, found.world, *project.blobs()));
  const Site site = Site::open(project);
  EXPECT_EQ(
      withFigures(note, measureRegion(found, field, project.region(note.region.value()), site, progress)),
      note);
  EXPECT_THAT(note.fields, testing::Contains(annotations::Field{"Extreme", "-50 mm"}));

  reportOf({"annotate", folder, "--title", "Level", "--sphere", "1.5,0.5,0,0.4"});
  const Patch level = measureRegion(
      found, field, project.region(project.annotationTitled("Level").region.value()), site, progress);
  EXPECT_NEAR(figureOf(level.figures, "area") / (std::numbers::pi * 0.16), 1, 0.03);
}

}  // namespace
}  // namespace lucerna::app::analysis
