#include <random>

#include "cloud/crs.h"
#include "cloud/export_points.h"
#include "cloud/scan_points.h"
#include "tests/cloud/import_fixture.h"
#include "tests/support/listed_points.h"

namespace lucerna::tests {
namespace {

using namespace cloud;

const Vector site(512000, 7691239.553, 80);
const Quantisation millimetres{Vector::Constant(0.001), site};

class Export : public ImportFixture {
protected:
  /// Coloured points in a cube of 16 m.
  std::shared_ptr<const Scan> randomScan(int seed) {
    std::mt19937_64 random(seed);
    std::vector<Vector> points(20000);
    std::vector<Colour> colours(points.size());
    for (Vector& point : points)
      point = site + Vector::NullaryExpr([&] { return std::uniform_real_distribution<>(0, 16)(random); });
    for (Colour& colour : colours) colour.green = static_cast<std::uint8_t>(random());
    return ListedPoints(points, millimetres, colours)
        .build(scratch / std::to_string(seed), {.leafPoints = 100});
  }

  std::shared_ptr<const Scan> throughFile(const std::vector<ExportedScan>& scans,
                                          const std::string& extension, const std::string& crs = "") {
    const std::uint64_t written =
        exportScans(scans, crs, scratch / ("out" + extension), progress, PendingPath::IfExists::Replace);
    auto scan = import(scratch / ("out" + extension));
    EXPECT_EQ(scan->info().points, written);
    return scan;
  }
};

/// The cube of that edge, a power of two in metres, at the site's corner.
SelectionFilter corner(std::uint64_t edge) {
  const ScanId id = ScanId::random();
  const Selection selection{{SelectionPart(id, {site - Vector::Constant(0.0005), Vector::Ones()},
                                           {Cell::at(0, edge * edge * edge)})}};
  return {selection, id, millimetres};
}

TEST_F(Export, KeepsPointsColoursAndCrsInEveryFormat) {
  const auto scan = randomScan(1);
  for (const std::string& extension : writableExtensions()) {
    if (extension == ".laz" && !las::hasLaszip()) continue;
    const auto again = throughFile({{scan}}, extension, "EPSG:32633");
    EXPECT_TRUE(rowsOf(*again, {"rgb"}) == rowsOf(*scan, {"rgb"})) << extension;
    EXPECT_TRUE(sameCrs(again->info().crs, "EPSG:32633")) << extension;
  }
}

TEST_F(Export, OfARegionHasExactlyItsPoints) {
  const auto scan = randomScan(2);
  Rows inside = rowsOf(*scan, {"rgb"});
  std::erase_if(inside, [](const Row& row) { return (Vector(row.data()) - site).maxCoeff() > 7.9995; });
  ASSERT_GT(inside.size(), 2000);
  EXPECT_TRUE(rowsOf(*throughFile({{scan, corner(8)}}, ".ply"), {"rgb"}) == inside);
}

TEST_F(Export, OfARegionReadsOnlyTheNodesThatItReaches) {
  std::vector<Vector> floor;
  for (std::uint64_t i = 0; i < 500; ++i) {
    for (std::uint64_t j = 0; j < 500; ++j)
      floor.emplace_back(site + 0.1 * Vector(static_cast<double>(i), static_cast<double>(j), 0));
  }
  const auto scan = ListedPoints(floor, millimetres).build(scratch / "floor", {.leafPoints = 100});
  const ScanPoints region(scan, corner(1));
  EXPECT_EQ(recordsOf(region).size(), 100);
  EXPECT_LT(5 * region.blockCount(), scan->nodes().size());
}

TEST_F(Export, PutsSeveralScansWhereTheyArePlaced) {
  const auto still = import(file("a.xyz", "x y z intensity\n1 2 3 70000\n"));
  const auto moved = import(file("b.xyz", "x y z nx ny nz\n10 0 0 1 0 0\n"));
  const Transform placement =
      Eigen::Translation3d(0.5, 0, 1) * Eigen::AngleAxisd(std::atan2(3, 4), Vector::UnitZ());
  EXPECT_EQ(rowsOf(*throughFile({{still}, {moved, {}, placement}}, ".ply"), {"intensity", "NormalX"}),
            (Rows{{1, 2, 3, 70000, 0}, {8.5, 6, 1, 0, 0.8F}}));
}

TEST_F(Export, ToLasKeepsWhatItsFieldsCannotHoldAsExtraBytes) {
  const auto scan =
      import(file("a.csv", "x,y,z,intensity,class,depth\n1,2,3,-2048,2,0.25\n4,5,6,2047,300,0.5\n"));
  EXPECT_EQ(rowsOf(*throughFile({{scan}}, ".las"),
                   {"intensity", "original intensity", "original classification", "depth", "return number"}),
            (Rows{{1, 2, 3, 0, -2048, 2, 0.25, 1}, {4, 5, 6, 65535, 2047, 300, 0.5, 1}}));
}

TEST_F(Export, WritesPlainPlyAndText) {
  const std::filesystem::path source = file("a.xyz", "1.5 2 3 7 10 20 30\n");
  exportPath(source, scratch / "b.PLY", progress);
  EXPECT_THAT(
      contentsOf(scratch / "b.PLY"),
      testing::EndsWith(
          "element vertex 1\nproperty double x\nproperty double y\nproperty double z\nproperty uchar red\n"
          "property uchar green\nproperty uchar blue\nproperty uchar intensity\nend_header\n" +
          packed(1.5, 2.0, 3.0) + "\x0a\x14\x1e\x07"));
  exportPath(source, scratch / "b.csv", progress);
  EXPECT_EQ(contentsOf(scratch / "b.csv"), "x,y,z,red,green,blue,intensity\n1.500,2.000,3.000,10,20,30,7\n");
}

TEST_F(Export, ToTextKeepsItsPrjFileRightAndReplacesNoOtherUnasked) {
  const auto scan = import(file("a.xyz", "1 2 3"));
  const auto write = [&](const char* name, const char* crs) {
    exportScans({{scan}}, crs, scratch / name, progress);
  };
  write("out.csv", "EPSG:32633");
  write("out.xyz", "EPSG:32633");
  EXPECT_EQ(contentsOf(scratch / "out.xyz"), "# x y z\n1.000 2.000 3.000\n");
  for (const char* other : {"EPSG:2994", ""}) {
    EXPECT_THAT([&] { write("out.txt", other); }, failsSaying("out.prj' exists already"));
  }
  EXPECT_FALSE(std::filesystem::exists(scratch / "out.txt"));
  EXPECT_EQ(contentsOf(scratch / "out.prj"), crsAsWkt("EPSG:32633"));
  EXPECT_EQ(throughFile({{scan}}, ".xyz")->info().crs, "");
}

TEST_F(Export, ToPlyKeepsALongCrsInShortLines) {
  const auto again = throughFile({{import(file("a.xyz", "1 2 3"))}}, ".ply", "EPSG:2994+6360");
  EXPECT_EQ(again->info().crs, crsAsWkt("EPSG:2994+6360"));
  std::ifstream lines(scratch / "out.ply");
  for (std::string line; std::getline(lines, line);) EXPECT_LT(line.size(), 256);
}

TEST_F(Export, RefusesATakenNameAndAnUnknownFormat) {
  const std::filesystem::path source = file("a.xyz", "1 2 3");
  EXPECT_THAT([&] { exportPath(source, source, progress); }, failsSaying("exists already"));
  EXPECT_THAT([&] { exportPath(source, scratch / "b.obj", progress); }, failsSaying(".las .laz .ply"));
  EXPECT_EQ(contentsOf(source), "1 2 3");
  EXPECT_THAT(entries(), testing::ElementsAre(source));
}

}  // namespace
}  // namespace lucerna::tests
