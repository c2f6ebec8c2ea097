#include <nlohmann/json.hpp>

#include "cloud/demo/catacomb.h"
#include "tests/db/project_fixture.h"
#include "tests/support/report.h"

namespace lucerna::db {
namespace {

using nlohmann::json;
using tests::reportOf;
using tests::runLucerna;

struct ProjectCommands : ProjectTest {
  /// A PLY file with three points, one of them invalid.
  [[nodiscard]] fs::path ply(const fs::path& name, int declaredPoints = 3) const {
    fs::create_directories((scratch / name).parent_path());
    std::ofstream(scratch / name) << "ply\nformat ascii 1.0\nelement vertex " << declaredPoints
                                  << "\nproperty float x\nproperty float y\nproperty float z\nend_header\n"
                                     "0 0 0\nnan 0 0\n1 2 3\n";
    return scratch / name;
  }

  [[nodiscard]] std::vector<std::string> namesInScratch() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(scratch.path())) names.push_back(entry.path().filename());
    return names;
  }
};

TEST_F(ProjectCommands, NewImportsFilesAndUsesPotreeFoldersInPlace) {
  const fs::path potree = scratch / "potree";
  reportOf({"import", ply("wall.ply"), "-o", potree});
  const json report = reportOf({"new", folder, ply("a/Süd.ply"), ply("b/Süd.ply"), potree});
  EXPECT_EQ(report["scans"][1],
            (json{{"name", "Süd"}, {"folder", folder / "scans/S__d-2"}, {"points", 2}, {"skipped", 1}}));

  fs::rename(folder, scratch / "moved");
  const std::vector<ProjectScan> scans = Project::open(scratch / "moved").scans();
  ASSERT_EQ(scans.size(), 3U);
  EXPECT_EQ(scans[0].folder, scratch / "moved/scans/S__d");
  EXPECT_EQ(scans[2].folder, potree);
  for (const ProjectScan& scan : scans) EXPECT_EQ(reportOf({"info", scan.folder})["points"], 2);
}

TEST_F(ProjectCommands, AFailedNewLeavesNothing) {
  const fs::path good = ply("good.ply");
  EXPECT_TRUE(runLucerna({"new", folder, good, ply("short.ply", 9000)}).failedSaying("short.ply"));
  EXPECT_TRUE(runLucerna({"new", folder, good, scratch / "absent.las"}).failedSaying("absent.las"));
  EXPECT_TRUE(runLucerna({"new", scratch.path(), good}).failedSaying("exists already"));
  EXPECT_THAT(namesInScratch(), UnorderedElementsAre("good.ply", "short.ply"));
}

TEST_F(ProjectCommands, DemoHasItsPointsAndItsHomeView) {
  reportOf({"demo", folder, "--points", "100001", "--seed", "4"});
  Project project = Project::open(folder);
  EXPECT_EQ(reportOf({"info", project.scans().at(0).folder})["points"], 100'001);
  EXPECT_EQ(project.home(), cloud::demo::Catacomb(100'001, 4).plan().opening);
  EXPECT_TRUE(runLucerna({"demo", scratch / "tiny", "--points", "5"}).failedSaying("from 100000"));
}

TEST_F(ProjectCommands, ACancelledDemoLeavesNothing) {
  tests::RunningProgram demo({"demo", folder, "--points", "200000000"});
  ASSERT_TRUE(eventually([&] { return !namesInScratch().empty(); }));
  demo.signal(SIGINT);
  EXPECT_TRUE(demo.wait().failedSaying("Cancelled"));
  EXPECT_THAT(namesInScratch(), IsEmpty());
}

TEST_F(ProjectCommands, AnnotationsListsAndSearchesAProjectThatIsOpenElsewhere) {
  EXPECT_TRUE(runLucerna({"annotations", folder}).failedSaying("no project.json"));
  Project window = Project::create(folder);
  EXPECT_EQ(reportOf({"annotations", folder})["annotations"], json::array());
  add(window, {.title = "SU 104", .text = "Charcoal", .position = {1, 2, 4500000.125}});
  add(window, {.title = "Lamp\x1b[2J"});

  EXPECT_EQ(reportOf({"annotations", folder})["annotations"].size(), 2U);
  const json found = reportOf({"annotations", folder, "--search", "charc"})["annotations"];
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0]["title"], "SU 104");
  EXPECT_EQ(found[0]["position"], (json{1, 2, 4500000.125}));
  EXPECT_THAT(runLucerna({"annotations", folder}).out, AllOf(HasSubstr("Lamp"), Not(HasSubstr("\x1b"))));
}

}  // namespace
}  // namespace lucerna::db
