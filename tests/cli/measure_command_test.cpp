#include <gmock/gmock.h>

#include "core/file.h"
#include "tests/support/made_scans.h"
#include "tests/support/private_database.h"
#include "tests/support/report.h"

namespace lucerna::tests {
namespace {

using testing::HasSubstr;

class MeasureCommand : public testing::Test {
protected:
  void makeProject(const std::string& crs) {
    const Vector step = Vector::Constant(0.1);
    reportOf({"new", project,
              makeScan(scratch / "scan", squareOfPoints({1'000'000, 200'000, 10}, step, 10), step, crs)});
  }

  nlohmann::json add(const std::string& kind, const std::vector<std::string>& points,
                     const std::string& name = "One") {
    std::vector<std::string> arguments{"measure", project, "--add", kind, "--name", name};
    for (const std::string& point : points) arguments.insert(arguments.end(), {"--at", point});
    return reportOf(arguments)["measurements"][0];
  }

  std::string exported(const char* name) {
    reportOf({"measure", project, "--export", scratch / name});
    return File(scratch / name, File::Mode::Read).text();
  }

  PrivateDatabase database;
  ScratchFolder scratch;
  std::filesystem::path project = scratch / "Dig";
};

TEST_F(MeasureCommand, GivesMetresForAProjectInFeetAndExportsText) {
  makeProject("EPSG:2263");
  constexpr double foot = 1200.0 / 3937;
  const nlohmann::json line = add("distance", {"1000000,200000,10", "1000003,200004,22"}, "=1+1, \"Süd\"\n0");
  EXPECT_NEAR(line["length_m"].get<double>(), 13 * foot, 1e-9);
  EXPECT_NEAR(line["plan_length_m"].get<double>(), 5 * foot, 1e-9);
  // An L on a slope, clockwise.
  const nlohmann::json area = add("area", {"1000000,200000,0", "1000000,200008,6", "1000002,200008,6",
                                           "1000002,200004,3", "1000004,200004,3", "1000004,200000,0"});
  EXPECT_NEAR(area["area_m2"].get<double>(), 30 * foot * foot, 1e-9);
  EXPECT_NEAR(area["plan_area_m2"].get<double>(), 24 * foot * foot, 1e-9);
  add("point", {"1000000.25,200000,10"});
  EXPECT_THAT(runLucerna({"measure", project}).out, HasSubstr("1000000.25, 200000.00, 10.00 ft"));

  EXPECT_THAT(exported("all.csv"), HasSubstr("\"'=1+1, \"\"Süd\"\"\n0\",distance,"));
  EXPECT_THAT(exported("all.dxf"),
              testing::AllOf(HasSubstr("1\n=1+1, \"S\\U+00FCd\" 0: 3.962 m\n"), HasSubstr("10\n1000000.25\n"),
                             testing::EndsWith("0\nEOF\n")));
  const nlohmann::json features = nlohmann::json::parse(exported("all.geojson"))["features"];
  const nlohmann::json& ring = features[1]["geometry"]["coordinates"][0];
  EXPECT_EQ(ring.front(), ring.back());
  EXPECT_NEAR(ring[0][0].get<double>(), -73.94, 0.01);
  EXPECT_GT(ring[1][0].get<double>() - ring[0][0].get<double>(), 1e-5) << "anticlockwise";
}

TEST_F(MeasureCommand, GivesNoAreaToAnOutlineThatCrossesItselfAndRefusesTooFewPoints) {
  makeProject("");
  EXPECT_FALSE(add("area", {"0,0,0", "1,1,0", "1,0,0", "0,1,0"}).contains("area_m2"));
  EXPECT_TRUE(runLucerna({"measure", project, "--add", "angle", "--at", "0,0,0"}).failedSaying("takes 3"));
  EXPECT_TRUE(runLucerna({"measure", project, "--export", scratch / "all.txt"}).failedSaying(".dxf"));
  EXPECT_EQ(reportOf({"measure", project})["measurements"].size(), 1);
}

}  // namespace
}  // namespace lucerna::tests
