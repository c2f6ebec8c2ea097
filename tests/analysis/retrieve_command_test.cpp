#include <gmock/gmock.h>

#include "plugins/api/input_shape.h"
#include "tests/support/made_shapes.h"
#include "tests/support/report.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::tests {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Retrieve : public testing::Test {
protected:
  Retrieve() {
    setenv("XDG_CACHE_HOME", (scratch / "cache").c_str(), 1);
    writeObj(madeShapes().at("chair"), library / "seats/chair.obj");
    writeObj(madeShapes().at("table"), library / "Tisch ä.OBJ");
    writeObj(madeShapes().at("cross"), library / "cross.obj");
    Mesh turned;
    turned.add(madeShapes().at("chair"),
               Transform(Eigen::AngleAxisd(1, Vector(1, 2, 3).normalized()) * Eigen::Scaling(40.0)));
    writeObj(turned, query);
  }
  void TearDown() override { unsetenv("XDG_CACHE_HOME"); }

  [[nodiscard]] nlohmann::json find(const fs::path& shape) const {
    return reportOf({"retrieve", shape, "--library", library});
  }

  ScratchFolder scratch;
  const fs::path library = scratch / "finds";
  const fs::path query = scratch / "query.obj";
};

TEST_F(Retrieve, RanksAFolderAndFollowsItsChanges) {
  std::ofstream(library / "broken.off") << "OFF\n9 9 0\n1 2";
  std::ofstream(library / "notes.md") << "No shape";
  const auto files = [&] { return std::distance(fs::recursive_directory_iterator(library), {}); };
  const auto before = files();
  const nlohmann::json first = find(query);
  ASSERT_EQ(first["matches"].size(), 3);
  EXPECT_EQ(first["matches"][0]["path"], (library / "seats/chair.obj").string());
  EXPECT_LT(first["matches"][0]["distance"], first["matches"][1]["distance"]);
  EXPECT_LE(first["matches"][1]["distance"], first["matches"][2]["distance"]);
  ASSERT_EQ(first["skipped"].size(), 1);
  EXPECT_EQ(first["skipped"][0]["name"], "broken.off");
  EXPECT_EQ(files(), before);

  const nlohmann::json second = find(query);
  EXPECT_EQ(second["shapes"]["indexed"], 0);
  EXPECT_EQ(second["matches"], first["matches"]);

  fs::remove(library / "seats/chair.obj");
  writeObj(madeShapes().at("chair"), library / "cross.obj");
  const nlohmann::json changed = find(query);
  EXPECT_EQ(changed["shapes"]["indexed"], 1);
  ASSERT_EQ(changed["matches"].size(), 2);
  EXPECT_EQ(changed["matches"][0]["path"], (library / "cross.obj").string());
}

TEST_F(Retrieve, TakesScansOnBothSides) {
  Progress progress;
  const auto writeScan = [&](const std::string& name, std::size_t count, const fs::path& file) {
    const plugins::InputShape shape{.read = [&](std::size_t, Progress&) { return madeShapes().at(name); }};
    std::ofstream text(file);
    for (const Vector& point : shape.points(count, progress).positions) text << point.transpose() << '\n';
  };
  writeScan("stairs", 60'000, scratch / "stairs.xyz");
  reportOf({"import", scratch / "stairs.xyz", "-o", library / "stairs"});
  writeScan("tripod", 20'000, library / "tripod.xyz");
  writeScan("stairs", 20'000, scratch / "query.xyz");
  const nlohmann::json found = find(scratch / "query.xyz");
  EXPECT_EQ(found["matches"].size(), 5);
  EXPECT_EQ(found["matches"][0]["path"], (library / "stairs").string());
}

TEST_F(Retrieve, SaysWhatIsMissing) {
  const Outcome unsaid = runLucerna({"retrieve", query});
  EXPECT_EQ(unsaid.status, 2);
  EXPECT_THAT(unsaid.err, HasSubstr("--library"));
  fs::create_directory(scratch / "empty");
  EXPECT_THAT(runLucerna({"retrieve", query, "--library", scratch / "empty"}).err,
              HasSubstr("no mesh or scan below"));
  EXPECT_THAT(runLucerna({"retrieve", query, "--library", scratch / "absent"}).err,
              HasSubstr("Check the path"));
  EXPECT_THAT(runLucerna({"retrieve", scratch / "absent.obj", "--library", library}).err,
              HasSubstr("absent.obj"));
}

}  // namespace
}  // namespace lucerna::tests
