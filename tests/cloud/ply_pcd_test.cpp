#include <random>

#include "tests/cloud/import_fixture.h"

namespace lucerna::tests {
namespace {

using Ply = ImportFixture;
using Pcd = ImportFixture;

const std::string binaryPly = "ply\nformat binary_little_endian 1.0\n";
const std::string floatXyz = "property float x\nproperty float y\nproperty float z\n";

TEST_F(Ply, ReadsBinaryAfterACrlfHeaderWithABareComment) {
  const float startsWithALineFeed = std::bit_cast<float>(0x3f800a0aU);
  const auto scan = import(file("a.ply",
                                "ply\r\nformat binary_little_endian 1.0\r\ncomment\r\nelement vertex 1\r\n"
                                "property float x\r\nproperty float y\r\nproperty float z\r\nend_header\r\n" +
                                    packed(startsWithALineFeed, 2.F, 3.F)));
  EXPECT_EQ(scan->info().bounds.min(), Vector(startsWithALineFeed, 2, 3));
}

TEST_F(Ply, PassesOverListsAndOtherElements) {
  const std::string header = "element face 1\nproperty list uchar int index\nelement vertex 2\n" + floatXyz +
                             "property list uchar short views\nend_header\n";
  const Rows expected{{1, 2, 3}, {4, 5, 6}};
  EXPECT_EQ(rowsOf(*import(
                file("a.ply", binaryPly + header +
                                  packed('\2', 7, 8, 1.F, 2.F, 3.F, '\1', short{9}, 4.F, 5.F, 6.F, '\0')))),
            expected);
  EXPECT_EQ(
      rowsOf(*import(file("a.ply", "ply\nformat ascii 1.0\n" + header + "2 7 8\n1 2 3 1 9\n\n4 5 6 0\n"))),
      expected);
}

TEST_F(Ply, SkipsAndCountsNan) {
  const auto scan = import(file("a.ply", binaryPly + "element vertex 2\n" + floatXyz + "end_header\n" +
                                             packed(1.F, NAN, 3.F, 4.F, 5.F, 6.F)));
  EXPECT_EQ(rowsOf(*scan), (Rows{{4, 5, 6}}));
  EXPECT_EQ(counts.skipped, 1);
}

TEST_F(Ply, KeepsDoublesAsFarAs32BitsAcrossTheScanAllow) {
  std::mt19937_64 random(1);
  for (const double reach : {1e-3, 1.0, 777.0, 1e6}) {
    std::string text = binaryPly +
                       "element vertex 500\nproperty double x\nproperty double y\nproperty double "
                       "z\nproperty int n\nend_header\n";
    std::vector<Vector> points(500);
    for (int i = 0; i < 500; ++i) {
      for (double& value : points[i]) value = std::uniform_real_distribution<>(4.5e6, 4.5e6 + reach)(random);
      text += packed(points[i].x(), points[i].y(), points[i].z(), i);
    }
    const auto scan = import(file("a.ply", text));
    for (const std::string& record : recordsOf(*scan)) {
      const Vector& original =
          points.at(static_cast<std::size_t>(scan->info().layout.find("n")->rawValue(bytesOf(record))));
      const Vector kept = scan->info().quantisation.toScan(cloud::positionOf(bytesOf(record)));
      ASSERT_LE((kept - original).cwiseAbs().maxCoeff(), reach * 0x1p-32 + 3e-9);
    }
  }
}

TEST_F(Ply, IsRefusedWhenDamaged) {
  const std::string trillion = "element vertex 1000000000000\n" + floatXyz + "end_header\n";
  expectRefused(file("a.ply", binaryPly + trillion + packed(1.F, 2.F, 3.F, 4.F)),
                "declares 1000000000000 points but ends after 1");
  expectRefused(file("a.ply", "ply\nformat ascii 1.0\n" + trillion + "1 2 3\n"), "ends after 1");
  expectRefused(file("a.ply", binaryPly + "element vertex 1\nproperty float x\n"), "header has no end");
  expectRefused(file("a.ply", binaryPly + "element vertex 1\nproperty quad x\nend_header\n"), "line 4");
  expectRefused(file("a.ply", binaryPly + "element vertex 1\nproperty float u\nend_header\n1234"),
                "no x, y and z");
  expectRefused(file("a.ply", "solid mesh\n"), "not a PLY file");
}

std::string pcdHeader(const char* colourType, std::uint64_t points, const char* data) {
  return fmt::format(
      "# .PCD v0.7\nFIELDS x y z rgb\nSIZE 4 4 4 4\nTYPE F F F {}\nCOUNT 1 1 1 1\nWIDTH {}\nHEIGHT 1\n"
      "VIEWPOINT 9 9 9 1 0 0 0\nDATA {}\n",
      colourType, points, data);
}

TEST_F(Pcd, UnpacksColoursInEveryEncoding) {
  constexpr std::uint32_t colour = 0x00ff0201;
  const std::string values = packed(1.F, 2.F, 3.F, colour);
  for (const std::string& text :
       {pcdHeader("U", 2, "ascii") + fmt::format("nan nan nan 0\n1 2 3 {}\n", colour),
        pcdHeader("F", 1, "ascii") + fmt::format("1 2 3 {}\n", std::bit_cast<float>(colour)),
        pcdHeader("F", 1, "binary") + values,
        pcdHeader("F", 1, "binary_compressed") + packed(17, 16, '\x0f') + values}) {
    EXPECT_EQ(rowsOf(*import(file("a.pcd", text)), {"rgb"}), (Rows{{1, 2, 3, 65535, 514, 257}})) << text;
  }
}

TEST_F(Pcd, IsRefusedWhenDamaged) {
  expectRefused(file("a.pcd", pcdHeader("U", 1'000'000'000'000, "binary") + "1234"), "ends after 0");
  expectRefused(file("a.pcd", pcdHeader("U", 2, "ascii") + "1 2 3 4\n"), "ends after 1");
  expectRefused(file("a.pcd", pcdHeader("U", 1, "binary_compressed") + packed(2, 16, '\x20', '\x05')),
                "damaged");
  expectRefused(file("a.pcd", "FIELDS x\nCOUNT 99999999999\nPOINTS 1\nDATA binary\n"),
                "more than 1000 values");
}

}  // namespace
}  // namespace lucerna::tests
