#include "mesh/load_mesh.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "core/error.h"
#include "tests/support/sample_data.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::mesh {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

template <class... T>
std::string bytesOf(T... values) {
  return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

struct LoadMesh : testing::Test {
  std::filesystem::path file(const std::string& name, const std::string& contents) {
    std::filesystem::create_directories((folder / name).parent_path());
    std::ofstream(folder / name, std::ios::binary) << contents;
    return folder / name;
  }

  void expectRefused(const std::string& name, const std::string& contents, const std::string& cause) {
    EXPECT_THAT([&] { (void)loadMesh(file(name, contents)); },
                ThrowsMessage<Error>(AllOf(HasSubstr(name), HasSubstr(cause))));
  }

  static std::string gltf(const std::string& buffer) {
    return R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
      "nodes":[{"translation":[10,0,0],"children":[1]},{"scale":[2,2,2],"mesh":0}],
      "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
      "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
      "bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"byteLength":36,"uri":")" +
           buffer + R"("}]})";
  }

  tests::ScratchFolder folder;
  const std::string triangle = bytesOf(0.F, 0.F, 0.F, 1.F, 0.F, 0.F, 0.F, 1.F, 0.F);
  const std::string plyHeader =
      "ply\nformat binary_little_endian 1.0\nelement vertex 3\nproperty double x\nproperty double y\n"
      "property double z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n";
};

TEST_F(LoadMesh, ReadsTheSamples) {
  SKIP_WITHOUT_SAMPLE_DATA();
  const auto expected = nlohmann::json::parse(std::ifstream(tests::sampleData() / "expected.json"));
  for (const char* group : {"meshes", "shapes"}) {
    for (const auto& [name, facts] : expected[group].items()) {
      const Mesh mesh = loadMesh(tests::sampleData() / name);
      EXPECT_EQ(mesh.vertices.size(), facts["vertices"]) << name;
      EXPECT_EQ(mesh.triangles.size(), facts["triangles"]) << name;
      EXPECT_NEAR(mesh.area() / facts["surface_area"].get<double>(), 1, 1e-6) << name;
      EXPECT_NEAR(mesh.box().max().y(), facts["max"][1], 1e-6) << name;
    }
  }
}

TEST_F(LoadMesh, KeepsGeoreferencedCoordinatesExactly) {
  const Mesh wanted{{{500000.001, 5400000.002, 3}, {500001, 5400000, 3}, {500000, 5400001, 3}}, {{0, 1, 2}}};
  EXPECT_EQ(
      loadMesh(file("a.OBJ",
                    "v 500000.001 5400000.002 3\r\nv 500001 5400000 3\nv 500000 5400001 3\nf 1/1 2//1 -1\n")),
      wanted);
  EXPECT_EQ(
      loadMesh(
          file("a.off", "OFF3 1 0\n500000,001 5400000,002 3\n\n500001 5400000 3\n500000 5400001 3\n3 0 1 2")),
      wanted);
  const auto ply = file("a.Ply", plyHeader + bytesOf(500000.001, 5400000.002, 3., 500001., 5400000., 3.,
                                                     500000., 5400001., 3., '\3', 0, 1, 2));
  EXPECT_EQ(loadMesh(ply), wanted);
  EXPECT_TRUE(isMeshFile(ply));
  EXPECT_FALSE(isMeshFile(file("points.ply", "ply\nformat ascii 1.0\nelement face 0\nend_header\n")));
}

TEST_F(LoadMesh, ReadsFilesAsPeopleSaveThem) {
  const Mesh clean = loadMesh(file("clean.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n"));
  const std::map<std::string, std::string> variants{
      {"mac.obj", "V 0 0 0\rV 1 0 0\rV 0 2 0\rF 1 2\\\r3\r"},
      {"comment.off", "# An OFF file\noff\n3 1 0\n0 0 0\n1 0 0\n0 2 0\n3 0 1 2\n"},
      {"bare.off", "3 1 0\n0 0 0\n1 0 0\n0 2 0\n3 0 1 2\n"},
      {"upper.stl", " SOLID a\nVERTEX 0 0 0\nVERTEX 1 0 0\nVERTEX 0 2 0\nEND SOLID a\n"},
      {"normals.ply",
       "ply\r\nformat ascii 1.0\r\nelement vertex 3\r\nproperty float X\r\nproperty float Y\r\nproperty "
       "float Z\r\nproperty float nx\r\n"
       "element face 1\r\nproperty list uchar int vertex_index\r\nend_header\r\n0 0 0 nan\r\n1 0 0 1\r\n0 2 "
       "0 1\r\n3 0 1 2\r\n"}};
  for (const auto& [name, contents] : variants) EXPECT_EQ(loadMesh(file(name, contents)), clean) << name;
  expectRefused("short.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\nf 3 1", "cut short");
  expectRefused("short.stl", " solid a\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 2 0\n", "cut short");
}

TEST_F(LoadMesh, CutsAConcaveFaceWithinItsOutline) {
  EXPECT_DOUBLE_EQ(
      loadMesh(file("l.obj", "v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nf 1 2 3 4 5 6\n")).area(),
      3);
}

TEST_F(LoadMesh, PlacesNodesAndKeepsToTheFolder) {
  file("in/data.bin", triangle);
  const Box box = loadMesh(file("in/a.gltf", gltf("data.bin"))).box();
  EXPECT_EQ(box.min(), Vector(10, 0, 0));
  EXPECT_EQ(box.max(), Vector(12, 2, 0));
  file("outside.bin", triangle);
  expectRefused("in/b.gltf", gltf("../outside.bin"), "not in its folder");
}

TEST_F(LoadMesh, NamesWhatIsWrong) {
  expectRefused("a.obj", "", "empty");
  expectRefused("b.obj", "v 0 0 0\n", "no faces");
  expectRefused("c.obj", "v 0 0 0\nv 1 0 0\nv nan 1 0\nf 1 2 3\n", "finite");
  expectRefused("d.obj", "v 0 0 0\nf 1 2 3\n", "vertices");
  expectRefused("e.off", "OFF\n4000000000 1 0\n0 0 0\n", "cut short");
  expectRefused("f.ply", plyHeader + bytesOf(1., 2.), "cut short");
  expectRefused("g.stl", std::string(80, '\0') + bytesOf(1000) + triangle, "damaged");
  expectRefused("h.stl",
                std::string(80, '\0') + bytesOf(1, 0, 0, 0) + bytesOf(NAN) + triangle.substr(4) + "  ",
                "finite");
  expectRefused("i.fbx", "x", "Convert it");
  std::filesystem::resize_file(file("j.stl", ""), maxFileBytes + 1);
  EXPECT_THAT([&] { (void)loadMesh(folder / "j.stl"); }, ThrowsMessage<Error>(HasSubstr("larger")));
}

}  // namespace
}  // namespace lucerna::mesh
