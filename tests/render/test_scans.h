#pragma once

#include <QImage>

#include "render/points/point_scene.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::render {

/// A scan on disk, with the points that it was built from.
struct TestScan {
  /// Without colours, it has no colour field.
  TestScan(std::vector<Vector> points, const Quantisation& quantisation,
           std::span<const Colour> colours = {});

  /// A rippled, chequered wall 4 m square at y = 0, with a plain red one a metre behind it, both sampled at
  /// random; then moved to `origin`. With the same seed the stored integers are the same anywhere.
  [[nodiscard]] static TestScan walls(const Vector& origin = Vector::Zero(),
                                      std::size_t pointsEach = 150'000);

  /// Square on to the walls.
  [[nodiscard]] cloud::Camera camera(double distanceMetres) const;

  tests::ScratchFolder folder;
  std::vector<Vector> positions;
  cloud::PlacedScan placed;
};

/// A scene without a window that shows one scan.
struct TestScene : PointScene {
  TestScene(const cuda::Device& device, const TestScan& scan, std::size_t poolPoints = 1'000'000);

  const Frame& look(const cloud::Camera& camera, cloud::PixelSize size = {400, 300});
  [[nodiscard]] QImage picture(const cloud::Camera& camera, cloud::PixelSize size = {400, 300});
};

using tests::differingShare;

}  // namespace lucerna::render
