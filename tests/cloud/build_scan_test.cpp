#include <random>
#include <set>

#include "tests/cloud/scan_contents.h"
#include "tests/support/listed_points.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::tests {
namespace {

using namespace cloud;

const Quantisation millimetres{Vector::Constant(0.001), Vector(500000, 4500000, 0)};
/// So little memory that a few thousand points take every path that billions do.
const BuildOptions cramped{.threads = 3, .memoryBytes = 60000, .leafPoints = 50};

/// Clusters of every size and shape, from a sheet of 100 m down to copies of one point.
std::vector<Vector> clusters(std::mt19937_64& random, const Vector& origin) {
  const auto unit = [&] { return std::uniform_real_distribution<>(-1, 1)(random); };
  std::vector<Vector> points;
  for (auto left = 1 + random() % 6; left > 0; --left) {
    const Vector centre = origin + Vector(unit(), unit(), unit()) * 100;
    const Vector reach = Vector(1, unit(), 0.05 * unit()) * std::pow(10, 3.5 * unit() - 1.5);
    for (auto count = 1 + random() % 8000; count > 0; --count) {
      points.emplace_back(centre + Vector(unit(), unit(), unit()).cwiseProduct(reach));
    }
  }
  if (random() % 2 == 0) std::ranges::shuffle(points, random);
  return points;
}

std::vector<MortonCode> cellsOf(const Scan& scan, NodeIndex index) {
  const Node& node = scan.nodes()[index];
  const std::vector<std::byte> records = scan.read(index);
  std::vector<MortonCode> cells;
  for (std::size_t at = 0; at < records.size(); at += scan.info().layout.recordSize()) {
    const Vector point = scan.info().quantisation.toScan(positionOf(&records[at]));
    EXPECT_TRUE(scan.bounds(index).contains(point));
    const Vector inCubes =
        (point - scan.cube().min()).cwiseQuotient(scan.cube().sizes()) * std::ldexp(1.0, node.level);
    const Eigen::Vector3<std::uint32_t> cell =
        (128 * (inCubes - Vector(node.position.x, node.position.y, node.position.z))).cast<std::uint32_t>();
    cells.push_back(mortonCode({cell.x(), cell.y(), cell.z()}));
  }
  return cells;
}

void expectSoundOctree(const Scan& scan, const PointSource& source) {
  EXPECT_TRUE(sorted(recordsOf(scan)) == sorted(recordsOf(source)));
  for (NodeIndex index = 0; index < scan.nodes().size(); ++index) {
    if (scan.nodes()[index].childMask == 0) {
      std::ignore = cellsOf(scan, index);
      continue;
    }
    const std::vector<MortonCode> cells = cellsOf(scan, index);
    EXPECT_TRUE(std::ranges::adjacent_find(cells, std::greater_equal()) == cells.end()) << "node " << index;
  }
}

class BuildScan : public testing::Test {
protected:
  std::shared_ptr<const Scan> build(const ListedPoints& source, const BuildOptions& options = {}) {
    auto scan = source.build(scratch / std::to_string(built_++), options);
    expectSoundOctree(*scan, source);
    return scan;
  }

  ScratchFolder scratch;

private:
  int built_ = 0;
};

TEST_F(BuildScan, KeepsEveryPointAndSamplesOneACell) {
  for (int seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937_64 random(seed);
    const std::vector<Vector> points = clusters(random, millimetres.offset);
    std::vector<Colour> colours(points.size());
    for (Colour& colour : colours) colour.red = static_cast<std::uint8_t>(random());
    Quantisation quantisation = millimetres;
    if (seed % 3 == 0) quantisation.scale = Vector(0.00137, 0.01, 0.0001);
    const ListedPoints source(points, quantisation, colours);

    const auto scan = build(source, seed % 4 == 0 ? BuildOptions{.leafPoints = 100} : cramped);
    EXPECT_EQ(scan->info().points, points.size());
    EXPECT_EQ(scan->info().bounds.min(), source.info().bounds.min());
    EXPECT_EQ(scan->info().bounds.max(), source.info().bounds.max());
  }
}

TEST_F(BuildScan, GivesTheRootAPointOfEveryOccupiedCell) {
  std::mt19937_64 random(5);
  const auto scan = build(ListedPoints(clusters(random, millimetres.offset), millimetres), cramped);
  std::set<std::array<int, 3>> occupied;
  for (const std::string& record : recordsOf(*scan)) {
    const Vector point = millimetres.toScan(positionOf(bytesOf(record)));
    const Eigen::Vector3i cell = (128 * (point - scan->cube().min()) / scan->cube().sizes().x()).cast<int>();
    occupied.insert({cell.x(), cell.y(), cell.z()});
  }
  EXPECT_EQ(scan->nodes()[rootNode].points, occupied.size());
}

TEST_F(BuildScan, MakesNodesOfThousandsOfPointsInMortonOrder) {
  std::mt19937_64 random(1);
  std::normal_distribution<> normal;
  std::vector<Vector> sphere(400000);
  for (Vector& point : sphere)
    point = 20 * Vector(normal(random), normal(random), normal(random)).normalized();
  const auto scan = build(ListedPoints(sphere, {.scale = millimetres.scale}));
  EXPECT_GT(scan->nodes().size(), 8);
  EXPECT_GT(sphere.size() / scan->nodes().size(), 3000);
  for (NodeIndex node = 0; node < scan->nodes().size(); ++node) {
    EXPECT_TRUE(std::ranges::is_sorted(cellsOf(*scan, node)));
  }
}

TEST_F(BuildScan, TakesTheBoundsFromThePointsWhateverTheSourceClaims) {
  std::mt19937_64 random(5);
  ListedPoints source(clusters(random, millimetres.offset), millimetres);
  const Box truth = source.info().bounds;
  const Box rounded(truth.min().array().ceil().matrix(), truth.max().array().floor().matrix());
  for (const Box& claim :
       {rounded, Box(), Box(Vector::Zero()), Box(truth.min() * 1000, truth.max() * 1000),
        Box(Vector::Constant(-1e308), Vector::Constant(1e308)), Box(Vector::Constant(NAN))}) {
    source.claims().bounds = claim;
    source.claims().points = 1'000'000'000'000;
    const auto scan = build(source, cramped);
    EXPECT_EQ(scan->info().bounds.min(), truth.min());
    EXPECT_LT(scan->cube().sizes().x(), 2.1 * truth.sizes().maxCoeff());
  }
}

TEST_F(BuildScan, KeepsTheCornersOfTheLargestCube) {
  const Box cube(Vector::Constant(INT32_MIN), Vector::Constant(INT32_MAX));
  std::vector<Vector> corners(8);
  for (int i = 0; i < 8; ++i) corners[i] = cube.corner(static_cast<Box::CornerType>(i));
  EXPECT_EQ(build(ListedPoints(corners, {}), {.leafPoints = 1})->info().points, 8);
}

TEST_F(BuildScan, KeepsMoreCopiesOfAPointThanFitInMemory) {
  std::vector<Vector> points(60000, millimetres.offset);
  EXPECT_LE(build(ListedPoints(points, millimetres), cramped)->nodes().size(), 5);
  points.emplace_back(millimetres.offset + Vector(50, 50, 50));
  EXPECT_LE(build(ListedPoints(points, millimetres), cramped)->nodes().size(), 30);
}

TEST_F(BuildScan, KeepsASolidLattice) {
  std::vector<Vector> lattice;
  for (std::uint64_t code = 0; code < 1 << 15; ++code) {
    const GridPosition at = gridPosition(code);
    lattice.emplace_back(at.x, at.y, at.z);
  }
  EXPECT_EQ(build(ListedPoints(lattice, {}), cramped)->info().points, 32 * 32 * 32);
}

TEST_F(BuildScan, StillDividesAPatchFarFromAnOutlier) {
  std::vector<Vector> points{millimetres.offset + Vector(1e6, 0, 0)};
  for (int i = 0; i < 40000; ++i)
    points.emplace_back(millimetres.offset + 0.005 * Vector(i % 200, (i - i % 200) / 200.0, 0));
  const auto scan = build(ListedPoints(points, millimetres), cramped);
  EXPECT_LT(std::ranges::max(scan->nodes(), {}, &Node::points).points, 20000);
}

}  // namespace
}  // namespace lucerna::tests
