#include <fstream>

#include "tests/db/project_fixture.h"
#include "tests/support/corridors.h"
#include "tests/support/made_scans.h"
#include "tests/support/report.h"
#include "tests/support/sample_data.h"

namespace lucerna::db {
namespace {

using nlohmann::json;
using tests::runLucerna;

/// The hairpin, with a note on the inner wall of its second corridor.
struct GuidanceCommands : ProjectTest {
  GuidanceCommands() {
    tests::reportOf(
        {"new", folder,
         tests::makeScan(scratch / "walls", tests::wallsAround(tests::hairpin()), Vector::Constant(0.001))});
    tests::reportOf({"annotate", folder, "--title", "Niche", "--sphere", "1,2.4,1.2,0.2"});
  }

  [[nodiscard]] tests::Outcome import(const std::string& text) const {
    std::ofstream(scratch / "graph.obj", std::ios::binary) << text;
    return runLucerna({"graph", folder, "--import", scratch / "graph.obj"});
  }
  [[nodiscard]] json route() const {
    return tests::reportOf({"route", folder, "--from", "1,1.9,1.6", "--to", "Niche"});
  }

  /// Its last waypoint is further from the note than its first, which is behind the wall.
  const std::string clean = "v 1 1.5 0\nv 11 1.5 0\nv 11 4 0\nv 1 4 0\nl 1 2 3 4\n";
};

TEST_F(GuidanceCommands, ARouteGoesRoundTheWallAndFollowsEdits) {
  EXPECT_TRUE(
      runLucerna({"route", folder, "--from", "1,1,0", "--to", "Niche"}).failedSaying("no guidance graph"));
  ASSERT_EQ(import(clean).status, 0);
  EXPECT_EQ(route(),
            json::parse(R"({"length": 22.5, "waypoints": [[1,1.5,0], [11,1.5,0], [11,4,0], [1,4,0]]})"));

  ASSERT_EQ(import(clean + "v 10.5 1.5 0\nv 10.5 4 0\nl 1 5 6 4\n").status, 0);
  EXPECT_EQ(route()["length"], 21.5);
  ASSERT_EQ(import(clean + "v 1 3 0\n").status, 0);
  EXPECT_EQ(route()["length"], 22.5) << "a stray waypoint cuts nothing off";

  const tests::Outcome parted =
      import("v 1 1.5 0\nv 6 1.5 0\nv 11 1.5 0\nv 11 4 0\nv 1 4 0\nl 1 2 3\nl 4 5\n");
  EXPECT_THAT(parted.out, testing::HasSubstr("in 2 parts.\nIt does not reach: Niche"));
  EXPECT_TRUE(
      runLucerna({"route", folder, "--from", "1,1,0", "--to", "Niche"}).failedSaying("separate part"));
}

TEST_F(GuidanceCommands, ADetectedGraphLeadsToTheNoteAndSurvivesExportAndImport) {
  const json detected = tests::reportOf({"graph", folder, "--detect", "--export", scratch / "out.obj"});
  EXPECT_EQ(detected["parts"], 1);
  EXPECT_EQ(detected["unreachable"], json::array());
  const json before = route();
  EXPECT_NEAR(before["length"].get<double>(), 21, 3);
  EXPECT_EQ(tests::reportOf({"graph", folder, "--import", scratch / "out.obj"}), detected);
  EXPECT_EQ(route(), before);
  std::ofstream(scratch / "other.obj") << clean;
  EXPECT_TRUE(
      runLucerna({"graph", folder, "--import", scratch / "other.obj", "--export", scratch / "out.obj"})
          .failedSaying("out.obj"));
  EXPECT_EQ(route(), before);
}

TEST_F(GuidanceCommands, AScanWithYUpIsNoticedAndAnOpenPlainRefused) {
  const Vector step = Vector::Constant(0.05);
  tests::reportOf(
      {"new", scratch / "Plain",
       tests::makeScan(scratch / "plain", tests::squareOfPoints(Vector::Zero(), step, 400), step)});
  EXPECT_TRUE(runLucerna({"graph", scratch / "Plain", "--detect"}).failedSaying("no corridors"));

  SKIP_WITHOUT_SAMPLE_DATA();
  tests::reportOf({"new", scratch / "Indoor", tests::sampleData() / "scans/indoor.laz"});
  const json found = tests::reportOf({"graph", scratch / "Indoor", "--detect"});
  EXPECT_EQ(found["y_up"], true);
  EXPECT_EQ(found["parts"], 1);
}

TEST_F(GuidanceCommands, ObjFilesAsProgramsSaveThemGiveOneGraph) {
  ASSERT_EQ(import(clean).status, 0);
  const json wanted = route();
  for (const char* text :
       {"\xef\xbb\xbfv 1 1.5 0\r\nv 11 1.5 0\r\n\r\nv 11 4 0\r\nv 1 4 0\r\nl 1 2\r\nl 2 3\r\nl 3 4",
        "# Path\nmtllib a.mtl\no Path\nv\t1,0 1,5 0\nv 1.1e1 1.5 0 1\nv 11 4 0 # corner\nv 1 4 0\nvt 0 0\nl "
        "1/1 2/1 \\\n 3/1 4/1\n",
        "v 1 1.5 0\nv 11 1.5 0\nl -2 -1\nv 11 1.5 0\nv 11 4 0\nv 1 4 0\nl -3 -2 -1\nl 5 4\nl 1 1\n"}) {
    ASSERT_THAT(import(text).out, testing::HasSubstr("4 waypoints and 3 links")) << text;
    EXPECT_EQ(route(), wanted) << text;
  }
}

TEST_F(GuidanceCommands, ABadObjFileIsRefusedByItsLineAndChangesNothing) {
  ASSERT_EQ(import(clean).status, 0);
  for (const auto& [text, words] : {std::pair("v 0 0 0\nv 1 0\nl 1 2\n", "line 2"),
                                    {"v 0 0 0\nv 1 nan 0\n", "line 2"},
                                    {"v 0 0 0\nv 1 0 0\nl 1 3\n", "line 3"},
                                    {"v 0 0 0\nv 1 0 0\nl 0 1\n", "line 3"},
                                    {"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "no polylines"},
                                    {"", "no polylines"}})
    EXPECT_TRUE(import(text).failedSaying(words)) << text;
  EXPECT_EQ(route()["length"], 22.5);
}

}  // namespace
}  // namespace lucerna::db
