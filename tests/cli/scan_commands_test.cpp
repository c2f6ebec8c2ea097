#include <nlohmann/json.hpp>

#include "tests/cloud/import_fixture.h"
#include "tests/support/program.h"

namespace lucerna::tests {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class ScanCommands : public ImportFixture {
protected:
  const std::filesystem::path source = file("Kirche_ä點雲.csv", "x;y;z\n1,5;2;3\nnan;0;0\n4;5;-6\n");
  const std::filesystem::path scan = scratch / "Grabung Süd/scan";
};

TEST_F(ScanCommands, ImportAndInfoReportTheSameContents) {
  const json imported = json::parse(runLucerna({"import", source, "-o", scan, "--json"}).out);
  EXPECT_EQ(imported["points"], 2);
  EXPECT_EQ(imported["skipped"], 1);
  EXPECT_EQ(imported["min"], (json{1.5, 2, -6}));
  EXPECT_EQ(json::parse(runLucerna({"info", source, "--json"}).out), imported);
  EXPECT_EQ(json::parse(runLucerna({"info", scan, "--json"}).out)["max"], (json{4, 5, 3}));
  EXPECT_THAT(runLucerna({"info", scan}).out, HasSubstr("metre (assumed)"));
}

TEST_F(ScanCommands, ImportTakesACrsAndLeavesThePointsAsTheyAre) {
  EXPECT_TRUE(runLucerna({"import", source, "-o", scan, "--crs", "EPSG:0"}).failedSaying("not a coordinate"));
  EXPECT_THAT(runLucerna({"import", source, "-o", scan, "--crs", "EPSG:2994"}).out, HasSubstr("foot"));
  EXPECT_EQ(rowsOf(cloud::Scan(scan)), (Rows{{1.5, 2, 3}, {4, 5, -6}}));
}

TEST_F(ScanCommands, ImportOverwritesOnlyWhenAsked) {
  ASSERT_EQ(runLucerna({"import", source, "-o", scan}).status, 0);
  EXPECT_TRUE(runLucerna({"import", source, "-o", scan, "--y-up"}).failedSaying("exists already"));
  ASSERT_EQ(runLucerna({"import", source, "-o", scan, "--y-up", "--overwrite"}).status, 0);
  EXPECT_EQ(rowsOf(cloud::Scan(scan)), (Rows{{1.5, -3, 2}, {4, 6, 5}}));
}

TEST_F(ScanCommands, ExportCountsWhatItSkipsAndOverwritesOnlyWhenAsked) {
  const std::filesystem::path target = file("out.las", "mine");
  EXPECT_TRUE(runLucerna({"export", source, "-o", target}).failedSaying("exists already"));
  EXPECT_EQ(contentsOf(target), "mine");
  EXPECT_EQ(json::parse(runLucerna({"export", source, "-o", target, "--overwrite", "--json"}).out),
            (json{{"points", 2}, {"skipped", 1}}));
  EXPECT_EQ(rowsOf(*import(target)), (Rows{{1.5, 2, 3}, {4, 5, -6}}));
}

TEST_F(ScanCommands, ABadFileGetsOneLineAndLeavesNothing) {
  const std::filesystem::path bad = file("short.pts", "9000\n1 2 3\n");
  const std::string words = "short.pts': it declares 9000 points";
  EXPECT_TRUE(runLucerna({"info", bad}).failedSaying(words));
  EXPECT_TRUE(runLucerna({"import", source, bad, "-o", scratch / "scan"}).failedSaying(words));
  EXPECT_TRUE(runLucerna({"export", bad, "-o", scratch / "out.ply"}).failedSaying(words));
  EXPECT_THAT(entries(), testing::UnorderedElementsAre(source, bad));
  EXPECT_EQ(runLucerna({"import", source}).status, 2);
}

}  // namespace
}  // namespace lucerna::tests
