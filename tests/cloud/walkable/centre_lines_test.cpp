#include "cloud/walkable/centre_lines.h"

#include <gmock/gmock.h>

#include "cloud/demo/catacomb.h"
#include "cloud/import_scan.h"
#include "core/error.h"
#include "tests/cloud/import_fixture.h"
#include "tests/cloud/walkable/made_building.h"
#include "tests/support/graph_checks.h"
#include "tests/support/listed_points.h"
#include "tests/support/sample_data.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::tests {
namespace {

using namespace cloud;
using Ceiling = MadeBuilding::Ceiling;
using Room = MadeBuilding::Room;
using Sampling = MadeBuilding::Sampling;

LineGraph linesThrough(const std::vector<std::vector<Vector>>& lines) {
  LineGraph graph;
  for (const std::vector<Vector>& line : lines) {
    for (std::size_t index = 0; index < line.size(); ++index) {
      if (index > 0) graph.edges.emplace_back(graph.points.size() - 1, graph.points.size());
      graph.points.push_back(line[index]);
    }
  }
  return graph;
}

auto junctionsOf(const LineGraph& graph) {
  return std::ranges::count_if(degreesOf(graph), [](int degree) { return degree > 2; });
}

auto endsOf(const LineGraph& graph) {
  return std::ranges::count(degreesOf(graph), 1);
}

std::vector<double> heightsOf(const LineGraph& graph) {
  std::vector<double> heights;
  heights.reserve(graph.points.size());
  for (const Vector& point : graph.points) heights.push_back(point.z());
  return heights;
}

auto isAt(double z) {
  return testing::DoubleNear(z, 0.11);
}

class CentreLines : public testing::Test {
protected:
  [[nodiscard]] std::filesystem::path newFolder() { return scratch_ / std::to_string(++folders_); }

  [[nodiscard]] PlacedScan scanOf(std::span<const Vector> points) {
    return {.scan = ListedPoints(points, {.scale = Vector::Constant(0.001)}).build(newFolder())};
  }

  /// In the scan's coordinates, having turned it and moved it far away for the detection.
  [[nodiscard]] LineGraph detect(PlacedScan placed, double degrees = 0) {
    placed.scanToScene = Eigen::Translation3d(-512'345.678, 5'432'109.876, -21.43) *
                         Eigen::AngleAxisd(degrees * std::numbers::pi / 180, Vector::UnitZ());
    LineGraph graph = centreLines({&placed, 1}, progress);

    for (Vector& point : graph.points) point = placed.scanToScene.inverse() * point;
    return graph;
  }

  Progress progress;

private:
  ScratchFolder scratch_;
  int folders_ = 0;
};

/// A ring of corridors with a crossing, a dead end, and two rooms that share a wall but no door.
std::vector<Room> officeRooms() {
  return {{0, 0, 14, 2},  {0, 8, 14, 10},          {0, 0, 2, 10},   {12, 0, 14, 10},        {6, -5, 7.2, 10},
          {2, 10, 6, 14}, {3.55, 9.5, 4.45, 10.5}, {6, 10, 10, 14}, {7.55, 9.5, 8.45, 10.5}};
}

LineGraph officeLines() {
  return linesThrough({{{1, 1, 0}, {13, 1, 0}, {13, 9, 0}, {1, 9, 0}, {1, 1, 0}},
                       {{6.6, -4.2, 0}, {6.6, 9, 0}},
                       {{4, 9, 0}, {4, 12, 0}},
                       {{8, 9, 0}, {8, 12, 0}}});
}

void expectOffice(const LineGraph& graph, std::span<const Vector> cleanPoints) {
  EXPECT_GT(coverage(officeLines(), graph, 0.5), 0.95);
  EXPECT_GT(coverage(graph, officeLines(), 0.5), 0.95);
  EXPECT_EQ(partsOf(graph), 1U);
  EXPECT_EQ(loopsOf(graph), 2U);
  EXPECT_EQ(endsOf(graph), 3);
  EXPECT_EQ(edgesThroughWalls(graph, cleanPoints), 0U);
  EXPECT_THAT(heightsOf(graph), testing::Each(isAt(0)));
}

TEST_F(CentreLines, FollowTheDemosGalleries) {
  struct Case {
    std::uint64_t points;
    std::uint64_t seed;
    double degrees;
  };
  for (const auto [points, seed, degrees] : {Case{150'000, 1, 0}, {300'000, 2, 31}, {1'000'000, 3, 107}}) {
    SCOPED_TRACE(seed);
    const demo::Catacomb catacomb(points, seed);
    const std::filesystem::path folder = newFolder();
    buildScan(catacomb, folder, progress);
    const auto scan = std::make_shared<Scan>(folder);
    const LineGraph graph = detect({.scan = scan}, degrees);
    const LineGraph truth{catacomb.plan().waypoints, catacomb.plan().edges};
    EXPECT_GT(coverage(truth, graph, 0.5), 0.97);
    // The plan has no lines round the hall's pillars.
    EXPECT_GT(coverage(graph, truth, 0.5), 0.8);
    EXPECT_EQ(partsOf(graph), 1U);
    EXPECT_EQ(endsOf(graph), endsOf(truth));
    EXPECT_EQ(edgesThroughWalls(graph, pointsOf(*scan)), 0U);
    for (const demo::Chamber& chamber : catacomb.plan().chambers)
      EXPECT_LT(distanceTo(graph, chamber.centre), 0.7);
    for (const auto& [a, b] : graph.edges) EXPECT_NEAR((graph.points[a] - graph.points[b]).norm(), 1.4, 0.7);
  }
}

TEST_F(CentreLines, FollowThinWalledRoomsAtAnyAngleAndSpacing) {
  for (const double spacing : {0.04, 0.1}) {
    for (const Sampling sampling : {Sampling::Lattice, Sampling::Random}) {
      for (const Ceiling ceiling : {Ceiling::Without, Ceiling::With}) {
        MadeBuilding office(spacing, sampling);
        office.addStorey(officeRooms(), 0, 2.4, ceiling);
        const PlacedScan scan = scanOf(office.points);
        for (const double degrees : {0, 17, 45}) {
          SCOPED_TRACE(testing::PrintToString(std::tuple(spacing, sampling, ceiling, degrees)));
          expectOffice(detect(scan, degrees), office.points);
        }
      }
    }
  }
}

TEST_F(CentreLines, MeetInOneWaypointAtACrossing) {
  MadeBuilding cross(0.05);
  cross.addStorey({{-8, -1.5, 8, 1.5}, {-1, -8, 1, 8}}, 0, 2.4, Ceiling::With);
  const PlacedScan scan = scanOf(cross.points);
  for (const double degrees : {0, 8, 29, 45, 73}) {
    const LineGraph graph = detect(scan, degrees);
    EXPECT_EQ(junctionsOf(graph), 1) << degrees;
    EXPECT_EQ(endsOf(graph), 4) << degrees;
  }
}

TEST_F(CentreLines, CrossTripodHolesAndIgnoreNoiseAndStrays) {
  MadeBuilding office(0.05);
  office.addStorey(officeRooms(), 0, 2.4, Ceiling::With);
  const std::vector<Vector> clean = office.points;
  for (const Vector& station : {Vector(4, 1, 0), Vector(13, 9, 0), Vector(6.6, 5, 0), Vector(4, 12, 0)})
    office.cutHole(station, 0.75);
  for (Vector& point : office.points)
    point += office.randomIn({Vector::Constant(-0.02), Vector::Constant(0.02)});
  for (int speck = 0; speck < 1000; ++speck)
    office.points.push_back(office.randomIn({Vector(-1, -6, -1), Vector(15, 15, 3)}));
  office.points.emplace_back(2e6, -2e6, 1e6);
  expectOffice(detect(scanOf(office.points), 23), clean);
}

TEST_F(CentreLines, KeepOffTheRockBetweenStoreys) {
  // The storeys share one sheet, or have a slab between them, or enough rock to stand in.
  for (const double upperZ : {2.4, 2.8, 5.0}) {
    SCOPED_TRACE(upperZ);
    MadeBuilding building(0.06);
    for (const double z : {0.0, upperZ}) {
      building.addStorey({{0, 0, 12, 2}}, z, 2.4, Ceiling::With);
      building.cutHole({6, 1, z}, 0.7);
    }
    const LineGraph graph = detect(scanOf(building.points), 12);
    const LineGraph truth =
        linesThrough({{{1.3, 1, 0}, {10.7, 1, 0}}, {{1.3, 1, upperZ}, {10.7, 1, upperZ}}});
    EXPECT_EQ(partsOf(graph), 2U);
    EXPECT_GT(coverage(truth, graph, 0.3), 0.95);
    EXPECT_GT(coverage(graph, truth, 0.3), 0.95);
  }
}

TEST_F(CentreLines, ClimbAnOpenStairToAGallery) {
  MadeBuilding hall(0.05);
  hall.addStorey({{0, 0, 16, 6}}, 0, 6, Ceiling::With);
  hall.addStair({4, 1.2, 8, 2.3}, 0, 3, 16);
  hall.addLevel({8, 0, 16, 3}, 3);
  const PlacedScan scan = scanOf(hall.points);
  for (const double degrees : {0, 38}) {
    const LineGraph graph = detect(scan, degrees);
    EXPECT_EQ(partsOf(graph), 1U);
    EXPECT_GT(coverage(linesThrough({{{4, 1.75, 0.1}, {8, 1.75, 3.1}, {14, 1.5, 3}}}), graph, 0.35), 0.95);
    EXPECT_EQ(edgesThroughWalls(graph, hall.points), 0U);
  }
}

TEST_F(CentreLines, StayOutOfLowAndNarrowPassages) {
  MadeBuilding building(0.04);
  building.addStorey({{0, 0, 12, 2}, {2, 1, 3.5, 7}, {8, 1, 8.35, 7}}, 0, 2.4, Ceiling::With);
  building.addLevel({2, 2, 3.5, 7}, 1.2);
  const LineGraph graph = detect(scanOf(building.points), 20);
  EXPECT_GT(lengthOf(graph), 9);
  for (const Vector& point : graph.points) EXPECT_NEAR(point.y(), 1, 0.4);
}

TEST_F(CentreLines, GiveALoneRoomALine) {
  for (const double side : {3, 6, 20}) {
    MadeBuilding building(0.08);
    building.addStorey({{0, 0, side, side}}, 0, 2.4, Ceiling::With);
    const LineGraph graph = detect(scanOf(building.points), 10);
    EXPECT_EQ(partsOf(graph), 1U) << side;
    EXPECT_LT(distanceTo(graph, {side / 2, side / 2, 0}), 0.8) << side;
  }
}

TEST_F(CentreLines, GoRoundAHouseOnOpenGroundAndNotOverIt) {
  MadeBuilding site(0.3);
  const Room house{20, 20, 40, 40};
  site.addLevel({0, 0, 60, 60}, 0);
  std::erase_if(site.points, [&](const Vector& point) { return house.holds(point); });
  site.addLevel(house, 6);
  const LineGraph graph = detect(scanOf(site.points), 33);
  EXPECT_EQ(partsOf(graph), 1U);
  EXPECT_EQ(loopsOf(graph), 1U);
  EXPECT_THAT(heightsOf(graph), testing::Each(isAt(0)));
}

TEST_F(CentreLines, CoarsenForAVastSurvey) {
  MadeBuilding road(2);
  road.addSheet({0, 0, 0}, {8000, 6000, 100}, {-48, 64, 0});
  const LineGraph graph = detect(scanOf(road.points));
  EXPECT_EQ(partsOf(graph), 1U);
  EXPECT_GT(coverage(graph, linesThrough({{{-24, 32, 0}, {7976, 6032, 100}}}), 10), 0.95);
  EXPECT_GT(lengthOf(graph), 9500);
  EXPECT_LT(graph.points.size(), 2000U);
}

TEST_F(CentreLines, JoinVisibleScansInTheSceneAndRepeatExactly) {
  MadeBuilding office(0.06);
  office.addStorey(officeRooms(), 0, 2.4, Ceiling::With);
  const Transform feetToScene =
      Eigen::Translation3d(3, -40, 7) * Eigen::AngleAxisd(1, Vector::UnitX()) * Eigen::Scaling(0.3048);
  std::vector<Vector> west;
  std::vector<Vector> east;
  for (const Vector& point : office.points) {
    (point.x() < 5 ? west : east).push_back(point.x() < 5 ? point : feetToScene.inverse() * point);
  }
  std::vector scans{scanOf(west), scanOf(east)};
  scans[1].scanToScene = feetToScene;
  const LineGraph graph = centreLines(scans, progress);
  expectOffice(graph, office.points);
  std::ranges::reverse(scans);
  const LineGraph again = centreLines(scans, progress);
  EXPECT_EQ(again.points, graph.points);
  EXPECT_EQ(again.edges, graph.edges);

  scans[0].visible = false;
  const LineGraph half = centreLines(scans, progress);
  EXPECT_GT(lengthOf(half), 10);
  for (const Vector& point : half.points) EXPECT_LT(point.x(), 5);
}

TEST_F(CentreLines, AreEmptyWithoutAFloor) {
  EXPECT_TRUE(centreLines({}, progress).points.empty());
  EXPECT_TRUE(detect(scanOf(std::vector{Vector(1, 2, 3)})).points.empty());
  MadeBuilding facade(0.05);
  facade.addSheet({0, 0, 0}, {10, 0, 0}, {0, 2, 6});
  EXPECT_TRUE(detect(scanOf(facade.points), 30).points.empty());
}

TEST_F(CentreLines, ReportProgressAndCanBeCancelled) {
  MadeBuilding corridor(0.1);
  corridor.addStorey({{0, 0, 8, 2}}, 0, 2.4, Ceiling::With);
  const PlacedScan scan = scanOf(corridor.points);
  EXPECT_FALSE(detect(scan).edges.empty());
  EXPECT_EQ(progress.state().fraction, 1);
  progress.cancel();
  EXPECT_THROW(std::ignore = detect(scan), Cancelled);
}

TEST_F(CentreLines, JoinBothStoreysOfARealBuilding) {
  SKIP_WITHOUT_SAMPLE_DATA();
  SKIP_WITHOUT_LASZIP();
  const std::filesystem::path folder = newFolder();
  importScan({sampleData() / "scans/indoor.laz"}, folder, progress, {.yUp = true});
  const auto scan = std::make_shared<Scan>(folder);
  const std::vector<Vector> points = pointsOf(*scan);
  for (int degrees = 0; degrees < 360; degrees += 23) {
    SCOPED_TRACE(degrees);
    const LineGraph graph = detect({.scan = scan}, degrees);
    EXPECT_EQ(partsOf(graph), 1U);
    EXPECT_EQ(edgesThroughWalls(graph, points), 0U);
    // Both ends of the hall, the stair's landing, and the three upper corridors.
    for (const Vector& place : {Vector(-17, -1.8, -1.5), Vector(-1, -2, -1.3), Vector(-14, -3.4, 1.2),
                                Vector(-9, -9, 4.5), Vector(-1.3, 0.2, 4.4), Vector(2, -7.5, 4.3)})
      EXPECT_LT(distanceTo(graph, place), 1) << place.transpose();
  }
}

}  // namespace
}  // namespace lucerna::tests
