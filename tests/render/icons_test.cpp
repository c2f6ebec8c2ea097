#include <gmock/gmock.h>

#include <fstream>

#include "core/error.h"
#include "render/labels/built_in_icons.h"
#include "render/labels/icon_image.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::render {
namespace {

class Icons : public testing::Test {
protected:
  [[nodiscard]] std::filesystem::path file(const char* name, const std::string& bytes) const {
    std::ofstream(scratch_ / name, std::ios::binary) << bytes;
    return scratch_ / name;
  }

  template <class... Values>
  static std::string bytesOf(Values... values) {
    return (std::string(reinterpret_cast<const char*>(&values), sizeof(values)) + ...);
  }
  static std::string chunk(std::uint16_t kind, const std::string& body) {
    return bytesOf(kind, static_cast<std::uint32_t>(body.size() + 6)) + body;
  }

  tests::ScratchFolder scratch_;
};

TEST_F(Icons, AnUprightTriangleIsTheSameFromEachFormat) {
  using Short = std::uint16_t;
  const std::string corners = chunk(0x4110, bytesOf(Short{3}, 0.F, 0.F, 0.F, 4.F, 0.F, 0.F, 0.F, 0.F, 2.F));
  const std::string faces = chunk(0x4120, bytesOf(Short{1}, Short{0}, Short{1}, Short{2}, Short{0}));
  const std::array files{
      file("y-up.OBJ", "mtllib absent.mtl\nv 0 0 0\nv 4 0 0\nv 0 2 0\nf 1 2 3\n"),
      file("a.3ds", chunk(0x4d4d, chunk(0x3d3d, chunk(0x4000, std::string("a\0", 2) +
                                                                  chunk(0x4100, corners + faces))))),
      file("scaled.osg",
           "MatrixTransform {\n Matrix {\n 2 0 0 0\n 0 1 0 0\n 0 0 1 0\n 7 7 7 1\n }\n num_children 1\n "
           "Geode {\n num_drawables 1\n"
           "Geometry {\n PrimitiveSets 1\n {\n DrawArrays TRIANGLES 0 3\n }\n"
           "VertexArray Vec3Array 3\n {\n 0 0 0\n 2 0 0\n 0 0 2\n }\n }\n }\n }\n")};
  const IconMesh wanted = IconMesh::fitted("", std::array{Vector(0, 0, 0), Vector(4, 0, 0), Vector(0, 0, 2)});
  for (const std::filesystem::path& path : files)
    EXPECT_EQ(IconMesh::read(path).toBytes(), wanted.toBytes()) << path;
}

TEST_F(Icons, WhatIsNoMeshIsRefusedByName) {
  for (const auto& path : {file("notes.txt", "v 0 0 0"), file("points.obj", "v 0 0 0\nv 1 1 1\n"),
                           file("torn.3ds", "MM"), file("empty.osg", ""), scratch_ / "absent.obj"}) {
    EXPECT_THAT([&] { std::ignore = IconMesh::read(path); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(path.filename())));
  }
  EXPECT_THROW(std::ignore = IconMesh::fromBytes("", std::vector<std::byte>(10)), Error);
}

TEST_F(Icons, AFineMeshIsStoredSmallAndLooksTheSame) {
  const auto ball = [](int steps) {
    const auto at = [steps](int row, int column) {
      const Eigen::Array2d angles = Eigen::Array2d(row, 2 * column) * std::numbers::pi / steps;
      return Vector(std::sin(angles[0]) * std::cos(angles[1]), std::sin(angles[0]) * std::sin(angles[1]),
                    std::cos(angles[0]));
    };
    std::vector<Vector> corners;
    for (int index = 0; index < steps * steps; ++index) {
      const auto [row, column] = std::div(index, steps);
      corners.insert(corners.end(), {at(row, column), at(row + 1, column), at(row + 1, column + 1),
                                     at(row, column), at(row + 1, column + 1), at(row, column + 1)});
    }
    return IconMesh::fitted("ball", corners);
  };
  const std::vector<std::byte> bytes = ball(250).toBytes();
  EXPECT_LE(bytes.size(), 90'000);
  EXPECT_LT(tests::differingShare(iconImage(IconMesh::fromBytes("", bytes), 48), iconImage(ball(30), 48), 60),
            0.06);
}

TEST_F(Icons, TheBuiltInOnesAllDifferAndShowTheirSides) {
  for (const auto& icon : builtInIcons()) {
    EXPECT_GT(tests::differingShare(iconImage(*icon, 48), iconImage(*icon, 48, {0, 50}), 30), 0.02)
        << icon->name;
    for (const auto& other : builtInIcons()) {
      EXPECT_EQ(tests::differingShare(iconImage(*icon, 48), iconImage(*other, 48), 30) > 0.05, icon != other)
          << icon->name << " and " << other->name;
    }
  }
  EXPECT_EQ(builtInIcon("inSCRIPtion")->name, "Inscription");
  EXPECT_EQ(builtInIcon("Graffito")->name, "Note");
}

}  // namespace
}  // namespace lucerna::render
