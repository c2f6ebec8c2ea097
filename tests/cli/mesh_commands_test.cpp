#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "mesh/ply_bytes.h"
#include "plugins/api/volume_file.h"
#include "tests/support/made_meshes.h"
#include "tests/support/private_database.h"
#include "tests/support/program.h"

namespace lucerna::tests {
namespace {

class MeshCommands : public testing::Test {
protected:
  std::string box(const std::string& name, const Vector& half) {
    std::ofstream(scratch / name, std::ios::binary) << mesh::plyBytes(boxMesh(half));
    return scratch / name;
  }

  static nlohmann::json jsonOf(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Outcome outcome = runLucerna(std::move(arguments));
    EXPECT_EQ(outcome.status, 0) << outcome;
    return nlohmann::json::parse(outcome.out);
  }

  ScratchFolder scratch;
  PrivateDatabase database;
  const std::string beam = box("beam.ply", {1, 0.1, 0.1});
};

TEST_F(MeshCommands, ABeamTurnsInAWideRoomButNotInANarrowOne) {
  const auto turnedIn = [&](double width) {
    return jsonOf(
        {"rotation-space", beam, box("room.ply", {5, width, 0.5}), "--resolution", "32", "--to", "-180,0,0"});
  };
  const auto wide = turnedIn(1.1);
  EXPECT_EQ(wide["turns_around"], "Yes");
  EXPECT_EQ(wide["path"].size(), 17);
  EXPECT_EQ(wide["colliding"].get<int>() + wide["free"].get<int>(), 32 * 32 * 32);
  const auto narrow = turnedIn(0.5);
  EXPECT_EQ(narrow["regions"], 2);
  EXPECT_FALSE(narrow.contains("path"));
  EXPECT_EQ(runLucerna({"rotation-space", beam, beam, "--pivot", "1,2"}).status, 2);
  EXPECT_TRUE(runLucerna({"rotation-space", scratch / "none.obj", beam}).failedSaying("none.obj"));
}

TEST_F(MeshCommands, AProjectKeepsMeshesAndTheirResults) {
  const std::string project = scratch / "Dig";
  jsonOf({"new", project});
  jsonOf({"meshes", project, "--add", beam, "--add", box("room.ply", {5, 0.5, 0.5}), "--at",
          "691000,4500000,30"});
  const auto found =
      jsonOf({"rotation-space", "beam", "room", "--project", project, "--resolution", "8", "--clearance"});
  EXPECT_NEAR(found["largest_clearance"].get<double>(), 0.4, 1e-5);
  EXPECT_EQ(jsonOf({"meshes", project, "--remove", "room"})["meshes"].size(), 1);

  std::filesystem::copy(project, scratch / "Copy", std::filesystem::copy_options::recursive);
  jsonOf({"results", scratch / "Copy", "1", "-o", scratch / "grid.npy"});
  EXPECT_EQ(std::ranges::count(plugins::VolumeFile(scratch / "grid.npy").flags(), 0),
            found["free"].get<int>());
  EXPECT_TRUE(plugins::VolumeFile(scratch / "grid_clearance.npy").hasFloats());
}

}  // namespace
}  // namespace lucerna::tests
