#include "tests/render/test_scans.h"

#include <random>

#include "render/still.h"
#include "tests/support/listed_points.h"

namespace lucerna::render {

TestScan::TestScan(std::vector<Vector> points, const Quantisation& quantisation,
                   std::span<const Colour> colours)
    : positions(std::move(points)) {
  placed.id = ScanId::random();
  placed.scan =
      tests::ListedPoints(positions, quantisation, colours).build(folder / "scan", {.leafPoints = 3000});
  const cloud::ScanSample sample(*placed.scan);
  const std::string by = cloud::Colouring::choices(placed.scan->info(), sample).front();
  placed.colouring = std::make_shared<cloud::Colouring>(placed.scan->info(), sample, by, placed.scanToScene);
}

TestScan TestScan::walls(const Vector& origin, std::size_t pointsEach) {
  std::mt19937 random(1);
  std::uniform_int_distribution<int> millimetres(-2000, 2000);
  std::vector<Vector> points;
  std::vector<Colour> colours;
  for (std::size_t index = 0; index < 2 * pointsEach; ++index) {
    const int x = millimetres(random);
    const int z = millimetres(random);
    const bool front = index % 2 == 0;
    points.emplace_back(origin + Vector(x, front ? std::round(40 * std::sin(x / 150.0)) : 1000, z) / 1000);
    const bool light = ((x + 2000) / 500 + (z + 2000) / 500) % 2 == 0;
    colours.push_back(!front ? Colour{255, 0, 0} : light ? Colour{200, 210, 220} : Colour{20, 60, 90});
  }
  return {std::move(points), {Vector::Constant(0.001), origin}, colours};
}

cloud::Camera TestScan::camera(double distanceMetres) const {
  return {.eye = placed.scan->info().quantisation.offset - Vector::UnitY() * distanceMetres,
          .focusMetres = distanceMetres};
}

TestScene::TestScene(const cuda::Device& device, const TestScan& scan, std::size_t poolPoints)
    : PointScene(device, poolPoints * PointPool::bytesPerPoint, deviceStorage(device)) {
  setScans({scan.placed});
}

const Frame& TestScene::look(const cloud::Camera& camera, cloud::PixelSize size) {
  return updateFully({camera, size, bounds()}, UINT64_MAX);
}

QImage TestScene::picture(const cloud::Camera& camera, cloud::PixelSize size) {
  Progress progress;
  return still(*this, camera, size, {}, progress);
}

}  // namespace lucerna::render
