#include <gmock/gmock.h>

#include <random>
#include <set>
#include <thread>

#include "cloud/view/camera_moves.h"
#include "tests/render/test_scans.h"
#include "tests/support/on_each_device.h"

namespace lucerna::render {
namespace {

cloud::Camera randomCamera(const TestScan& scan, std::mt19937& random) {
  std::uniform_real_distribution<double> unit(-1, 1);
  cloud::Camera camera = scan.camera(std::exp2(2 * unit(random)));
  camera.eye += Vector{1.5 * unit(random), 0, 1.5 * unit(random)};
  camera.lens = random() % 4 == 0 ? cloud::Lens::Orthographic : cloud::Lens::Perspective;
  return turned(camera, 0.6 * unit(random), 0.6 * unit(random));
}

bool isInPicture(const cloud::View& view, const Vector& place) {
  const Vector at = view.project(place);
  return at.z() >= view.nearMetres() && at.x() >= 0 && at.x() < view.size().width && at.y() >= 0 &&
         at.y() < view.size().height;
}

TEST(LevelOfDetail, LeavesOutNoPointInSightOfAHugePicture) {
  const TestScan scan = TestScan::walls({500'000, 4'500'000, 30}, 30'000);
  const cloud::Scan& octree = *scan.placed.scan;
  std::mt19937 random(1);
  std::size_t culled = 0;
  for (int trial = 0; trial < 20; ++trial) {
    const cloud::View view(randomCamera(scan, random), {400'000, 300'000}, scan.placed.sceneBounds());
    std::set<cloud::NodeIndex> chosen;
    for (const auto& node : chooseNodes(std::span(&scan.placed, 1), view, {UINT64_MAX}).nodes)
      chosen.insert(node.node);
    for (cloud::NodeIndex node = 0; node < octree.nodes().size(); ++node) {
      if (chosen.contains(node)) continue;
      ++culled;
      for (const StoredPosition point : readDrawable(scan.placed, node).positions) {
        ASSERT_FALSE(isInPicture(view, octree.info().quantisation.toScan(point))) << trial;
      }
    }
  }
  EXPECT_GT(culled, 20);
}

TEST(LevelOfDetail, KeepsToTheBudgetAndOnlyAddsWithALargerOne) {
  const TestScan scan = TestScan::walls();
  const cloud::View view(scan.camera(3), {1600, 1200}, scan.placed.sceneBounds());
  std::vector<cloud::NodeIndex> before;
  for (const std::uint64_t budget : {60'000, 120'000, 200'000}) {
    const cloud::DetailChoice choice = chooseNodes(std::span(&scan.placed, 1), view, {budget});
    std::vector<cloud::NodeIndex> nodes;
    std::uint64_t points = 0;
    for (const auto& node : choice.nodes)
      points += scan.placed.scan->nodes()[nodes.emplace_back(node.node)].points;
    EXPECT_TRUE(choice.limitedByBudget);
    EXPECT_LE(points, budget);
    EXPECT_GT(points, budget / 2);
    EXPECT_TRUE(std::ranges::equal(before, std::span(nodes).first(before.size())));
    before = nodes;
  }
}

class Paging : public tests::OnEachDevice {};

TEST_P(Paging, AFrameDoesNotWaitForItsNodes) {
  const TestScan scan = TestScan::walls();
  TestScene scene(device(), scan);
  const Frame& first = scene.update({scan.camera(3), {400, 300}, scene.bounds()}, UINT64_MAX);
  EXPECT_FALSE(first.complete);
  EXPECT_EQ(first.points, 0);
  EXPECT_GT(scene.look(scan.camera(3)).points, 100'000);
}

TEST_P(Paging, ASmallPoolShowsTheSameAfterAnyFlightAsAtOnce) {
  const TestScan scan = TestScan::walls();
  TestScene flown(device(), scan, 120'000);
  std::mt19937 random(2);
  for (int stop = 0; stop < 25; ++stop) {
    const cloud::Camera camera = randomCamera(scan, random);
    ASSERT_LE(flown.look(camera).points, 120'000);
    if (stop % 5 != 4) continue;
    EXPECT_LT(differingShare(flown.picture(camera), TestScene(device(), scan, 120'000).picture(camera), 0),
              0.002)
        << stop;
  }
}

TEST_P(Paging, ReportsAScanThatCannotBeReadOnceAndGoesOn) {
  const TestScan scan = TestScan::walls(Vector::Zero(), 20'000);
  std::filesystem::resize_file(scan.folder / "scan/octree.bin", 0);
  TestScene scene(device(), scan);
  EXPECT_TRUE(scene.look(scan.camera(3)).complete);
  EXPECT_THAT(scene.takeFailures(), testing::ElementsAre(testing::HasSubstr("octree.bin")));
}

TEST_P(Paging, AViewThatWasExpectedIsWholeInItsFirstFrame) {
  const TestScan scan = TestScan::walls();
  for (const bool expects : {false, true}) {
    TestScene scene(device(), scan, 2'000'000);
    const cloud::View near(scan.camera(0.8), {400, 300}, scene.bounds());
    const auto farAway = [&](int frame) {
      return cloud::View(scan.camera(200 + frame % 2), {400, 300}, scene.bounds());
    };
    scene.updateFully(farAway(0), 500'000);
    if (expects) scene.expect(near);
    for (int frame = 1; frame < 200; ++frame) {
      EXPECT_TRUE(scene.update(farAway(frame), 500'000).complete) << "what is to come holds up nothing";
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    EXPECT_EQ(scene.update(near, 500'000).complete, expects);
  }
}

RUN_ON_EACH_DEVICE(Paging);

}  // namespace
}  // namespace lucerna::render
