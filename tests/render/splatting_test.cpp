#include <random>
#include <set>

#include "cloud/view/camera_moves.h"
#include "cloud/walkable/standing.h"
#include "render/points/splatter.h"
#include "render/vantage.h"
#include "render/walking.h"
#include "tests/render/test_scans.h"
#include "tests/support/on_each_device.h"

namespace lucerna::render {
namespace {

/// The share of pixels that show the red wall or nothing.
double holeShare(const QImage& picture) {
  int holes = 0;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const QRgb pixel = picture.pixel(x, y);
      holes += qBlue(pixel) == 0 || pixel == qRgb(16, 18, 23) ? 1 : 0;
    }
  }
  return static_cast<double>(holes) / (picture.width() * picture.height());
}

class Splatting : public tests::OnEachDevice {};

TEST_P(Splatting, AWallHidesWhatIsBehindItFromNearAndFar) {
  const TestScan scan = TestScan::walls();
  TestScene scene(device(), scan);
  for (const double metres : {0.4, 1.0, 2.4}) {
    for (const cloud::PixelSize size : {cloud::PixelSize{120, 90}, {400, 300}, {1200, 900}}) {
      EXPECT_LT(holeShare(scene.picture(scan.camera(metres), size)), 0.005)
          << metres << " m, " << size.width << " pixels";
    }
  }
  EXPECT_GT(holeShare(scene.picture(turned(scan.camera(-0.5), 0, 0).lookingAt({0, 1, 0}))), 0.99);
}

TEST_P(Splatting, NothingChangesAtUtmCoordinates) {
  const TestScan near = TestScan::walls();
  const TestScan far = TestScan::walls({691'000, 7'691'239, 0});
  TestScene nearScene(device(), near);
  TestScene farScene(device(), far);
  for (const double millimetres : {0.0, 0.11, 0.23}) {
    const auto shifted = [&](cloud::Camera camera) {
      camera.eye.x() += millimetres / 1000;
      return camera;
    };
    EXPECT_LT(differingShare(nearScene.picture(shifted(near.camera(0.3))),
                             farScene.picture(shifted(far.camera(0.3))), 2),
              0.002);
  }
}

TEST_P(Splatting, DrawsAScanThatSpansAllOf32Bits) {
  const TestScan millimetres = TestScan::walls(Vector::Zero(), 40'000);
  const TestScan fine(millimetres.positions, {Vector::Constant(1e-9), Vector::Zero()});
  const TestScan coarse(millimetres.positions, {Vector::Constant(1e-3), Vector::Zero()});
  cloud::Camera camera = coarse.camera(1);
  camera.eye.x() = -1.9;
  camera = camera.lookingAt({1, 0, 0});
  EXPECT_LT(differingShare(TestScene(device(), fine).picture(camera),
                           TestScene(device(), coarse).picture(camera), 60),
            0.02);
}

TEST_P(Splatting, APictureRefinedInStepsIsTheOneDrawnAtOnce) {
  const TestScan scan = TestScan::walls();
  TestScene scene(device(), scan);
  const cloud::View view(turned(scan.camera(3), 0.2, 0.1), {800, 600}, scene.bounds());
  Splatter stepwise(scene, deviceStorage(device()));
  std::set<std::uint64_t> epochs;
  for (const std::uint64_t budget : {50'000, 150'000, 1'000'000}) {
    epochs.insert(scene.updateFully(view, budget).epoch);
    stepwise.draw({});
  }
  EXPECT_EQ(epochs.size(), 1);
  const auto expectSameAsAtOnce = [&] {
    Splatter atOnce(scene, deviceStorage(device()));
    atOnce.draw({});
    const auto pixels = [&](const Splatter& of) {
      return cuda::download(device(), std::span(of.colours().as<Colour>(), view.size().area()));
    };
    EXPECT_TRUE(pixels(stepwise) == pixels(atOnce));
  };
  expectSameAsAtOnce();
  scene.updateFully(view, 50'000);
  stepwise.draw({});
  expectSameAsAtOnce();
}

TEST_P(Splatting, APlanInTilesIsThePlanInOnePiece) {
  const TestScan scan = TestScan::walls();
  cloud::Camera camera = turned(scan.camera(3), 0.3, 0.2);
  camera.lens = cloud::Lens::Orthographic;
  const QImage whole = TestScene(device(), scan).picture(camera, {901, 700});
  EXPECT_LT(differingShare(TestScene(device(), scan, 200'000).picture(camera, {901, 700}), whole, 8), 0.005);
}

TEST_P(Splatting, PicksTheFrontWallUnderTheCursorAtAnyScreenScale) {
  const TestScan scan = TestScan::walls({500'000, 4'500'000, 0}, 40'000);
  TestScene scene(device(), scan);
  std::mt19937 random(1);
  std::uniform_real_distribution<double> along(0.1, 0.9);
  const cloud::Camera camera = turned(scan.camera(1.5), 0.2, 0);
  for (int trial = 0; trial < 30; ++trial) {
    const cloud::Pixel cursor{800 * along(random), 600 * along(random)};
    std::optional<Vector> first;
    for (const double scale : {1.0, 1.5, 2.0}) {
      const cloud::View view =
          scene.look(camera, {static_cast<int>(800 * scale), static_cast<int>(600 * scale)}).view;
      const auto picked = scene.pick(cursor * scale, {.devicePixelRatio = scale});
      ASSERT_TRUE(picked);
      EXPECT_LT(picked->position.y(), 4'500'000.05);
      EXPECT_LT((view.project(picked->position).head<2>() / scale - cursor).norm(), 15);
      if (!first) first = picked->position;
      EXPECT_EQ(picked->position, *first) << "at scale " << scale;
    }
  }
  scene.look(scan.camera(20));
  EXPECT_FALSE(scene.pick({5, 5}, {}));
}

TEST_P(Splatting, AWalkerClimbsARampAndStopsAtAWall) {
  std::vector<Vector> points;
  for (int across = -50; across <= 50; ++across) {
    for (int along = 0; along <= 200; ++along) {
      points.emplace_back(across / 50.0, along / 50.0, along / 200.0);
      points.emplace_back(across / 50.0, 4, 1 + along / 80.0);
    }
  }
  const TestScan scan(points, {Vector::Constant(0.001), Vector::Zero()});
  TestScene scene(device(), scan);
  scene.look(scan.camera(5));
  Vector eye(0, 0, cloud::eyeHeightMetres);
  for (int step = 0; step < 42; ++step) eye = walked(scene, eye, {0, 0.1, 0});
  EXPECT_NEAR(eye.y(), 3.6, 0.25);
  EXPECT_NEAR(eye.z(), eye.y() / 4 + cloud::eyeHeightMetres, 0.1);
}

TEST_P(Splatting, AVantageIsNotBehindAWall) {
  const TestScan scan = TestScan::walls();
  TestScene scene(device(), scan);
  scene.look(scan.camera(6));
  const Box onBackWall(Vector(-0.5, 1, -0.5), Vector(0.5, 1, 0.5));
  const cloud::Camera camera = vantage(scene, scan.camera(6), onBackWall, 1.5);
  EXPECT_GT(camera.eye.y(), 0.05);
  EXPECT_LT((camera.focus() - onBackWall.center()).norm(), 1e-9);
}

RUN_ON_EACH_DEVICE(Splatting);

TEST(Devices, SplatTheSamePicture) {
  SKIP_WITHOUT_CUDA();
  const TestScan scan = TestScan::walls({500'000, 4'500'000, 0});
  const auto pictureOn = [&](cuda::DeviceChoice choice) {
    TestScene scene(cuda::Device::choose(choice), scan);
    const cloud::Camera camera = turned(scan.camera(2), 0.5, -0.2);
    scene.look(camera);
    scene.highlights().set(AnnotationId::random(),
                           {scene.painted({}, {.centres = {camera.focus()}}), {255, 176, 46}});
    return scene.picture(camera);
  };
  // Only points at exactly one depth may swap, as their places in the pool follow the order of loading.
  EXPECT_LT(differingShare(pictureOn(cuda::DeviceChoice::Cpu), pictureOn(cuda::DeviceChoice::Cuda), 0),
            0.001);
}

}  // namespace
}  // namespace lucerna::render
