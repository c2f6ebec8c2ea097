#include <nlohmann/json.hpp>

#include <QImage>
#include <fstream>

#include "tests/db/project_fixture.h"
#include "tests/support/made_scans.h"
#include "tests/support/report.h"

namespace lucerna::db {
namespace {

using nlohmann::json;
using tests::reportOf;
using tests::runLucerna;

struct SceneCommands : ProjectTest {
  /// 201 points a side, of which the north-east quarter is red and the rest blue.
  [[nodiscard]] fs::path floor(const char* name, const Vector& corner, const Vector& step,
                               const std::string& crs = {}) const {
    return tests::makeScan(
        scratch / name, tests::squareOfPoints(corner, step, 201), step, crs, [&](const Vector& at) {
          return ((at - corner).cwiseQuotient(step).head<2>().array() > 100).all() ? Colour{220, 0, 0}
                                                                                   : Colour{0, 0, 220};
        });
  }

  /// Paints one sphere, and returns what `info` says of its exported points.
  json pointsIn(const std::string& sphere) {
    const fs::path file = scratch / (sphere + ".ply");
    reportOf({"annotate", folder, "--title", sphere, "--sphere", sphere});
    reportOf({"export", folder, "--annotation", sphere, "-o", file});
    return reportOf({"info", file});
  }

  const Vector utm{691'000, 4'500'000, 30};
  const Vector centimetre = Vector::Constant(0.01);
  const fs::path picture = scratch / "plan.png";
};

TEST_F(SceneCommands, AnAnnotatedSphereExportsItsPointsAtFullResolution) {
  reportOf({"new", folder, floor("floor", utm, centimetre)});
  const json points = pointsIn("691001,4500001,30,0.5");
  EXPECT_NEAR(points["points"].get<double>(), std::numbers::pi * 50 * 50, 250);
  EXPECT_NEAR(points["min"][1].get<double>(), 4'500'000.5, 0.016);

  EXPECT_TRUE(
      runLucerna({"annotate", folder, "--title", "far", "--sphere", "0,0,0,1"}).failedSaying("outside"));
  EXPECT_EQ(runLucerna({"annotate", folder, "--title", "odd", "--sphere", "1,2,3"}).status, 2);
  EXPECT_EQ(reportOf({"annotations", folder})["annotations"].size(), 1);
}

TEST_F(SceneCommands, ASphereIsRoundOnAScanInDegrees) {
  // At 60° north, a degree is 55,800 m of longitude and 111,412 m of latitude.
  reportOf({"new", folder, floor("floor", {10, 60, 0}, {1e-6, 1e-6, 0.01}, "EPSG:4326")});
  const json points = pointsIn("10.0001,60.0001,0,4");
  EXPECT_NEAR((points["max"][0].get<double>() - 10.0001) * 55'800, 4, 0.13);
  EXPECT_NEAR((points["max"][1].get<double>() - 60.0001) * 111'412, 4, 0.13);
}

TEST_F(SceneCommands, ScansInFeetAndMetresStandTogetherAndOutlastTheFirst) {
  // Two forms of Oregon's Lambert projection, with one origin.
  const Vector metres(400'000, 300'000, 100);
  const fs::path first = floor("metres", metres, centimetre, "EPSG:2991");
  reportOf({"new", folder, first, floor("feet", metres / 0.3048, centimetre / 0.3048, "EPSG:2992")});
  EXPECT_NEAR(pointsIn("400001,300001,100,0.5")["points"].get<double>(), 2 * std::numbers::pi * 50 * 50, 500);
  {
    Project project = Project::open(folder);
    project.remove(project.scans().front().id);
  }
  EXPECT_NEAR(pointsIn("400001,300001,100,0.25")["max"][0].get<double>(), 400'001.25, 0.011);
}

TEST_F(SceneCommands, APlanHasAWorldFileThatFindsItsPoints) {
  const fs::path scan = floor("floor", utm, centimetre);
  reportOf({"export", scan, "-o", scratch / "floor.las"});
  for (const fs::path& path : {scan, scratch / "floor.las"}) {
    EXPECT_NEAR(reportOf({"render", path, "-o", picture, "--view", "top", "--pixel-size", "0.005"})["width"]
                    .get<int>(),
                401, 1);
    std::array<double, 6> world{};
    std::ifstream file(scratch / "plan.pgw");
    for (double& number : world) file >> number;
    const QImage image(picture.c_str());
    const auto isRed = [&](double east, double north) {
      return image
                 .pixelColor(qRound((utm.x() + east - world[4]) / world[0]),
                             qRound((utm.y() + north - world[5]) / world[3]))
                 .red() > 150;
    };
    EXPECT_TRUE(isRed(1.02, 1.02));
    EXPECT_FALSE(isRed(0.99, 1.02));
    EXPECT_FALSE(isRed(1.02, 0.99));
  }
}

TEST_F(SceneCommands, APictureOfAProjectShowsItsRegions) {
  reportOf({"new", folder, floor("floor", utm, centimetre)});
  reportOf({"annotate", folder, "--title", "spot", "--sphere", "691000.5,4500000.5,30,0.2"});
  reportOf({"render", folder, "-o", picture, "--pixel-size", "0.01"});
  const QImage image(picture.c_str());
  EXPECT_GT(image.pixelColor(50, 150).red(), image.pixelColor(150, 150).red() + 30);
}

TEST_F(SceneCommands, RenderSaysWhatIsWrongAndLeavesNothing) {
  const fs::path scan = floor("floor", utm, centimetre);
  EXPECT_TRUE(
      runLucerna({"render", scan, "-o", picture, "--pixel-size", "1e-9"}).failedSaying("larger pixels"));
  EXPECT_TRUE(runLucerna({"render", scan, "-o", picture, "--colour-by", "age"}).failedSaying("rgb, height"));
  EXPECT_TRUE(runLucerna({"render", scan, "-o", scratch / "plan.doc"}).failedSaying(".png"));
  EXPECT_TRUE(runLucerna({"render", scratch / "absent.las", "-o", picture}).failedSaying("absent.las"));
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST_F(SceneCommands, ViewSavesTheWindowOrSaysWhyNot) {
  if (std::getenv("DISPLAY") == nullptr) GTEST_SKIP() << "There is no display";
  fs::permissions(scratch.path(), fs::perms::owner_all);
  ::setenv("XDG_RUNTIME_DIR", scratch.path().c_str(), 0);  // Or Qt would say that a desktop has one.
  reportOf({"view", floor("floor", utm, centimetre), "--screenshot", picture});
  const QImage image(picture.c_str());
  EXPECT_GT(image.pixelColor(image.width() * 6 / 10, image.height() * 6 / 10).blue(), 150);

  std::ofstream(scratch / "broken.las") << "LASF";
  EXPECT_TRUE(runLucerna({"view", scratch / "broken.las", "--screenshot", scratch / "none.png"})
                  .failedSaying("broken.las"));
  EXPECT_FALSE(fs::exists(scratch / "none.png"));
}

}  // namespace
}  // namespace lucerna::db
