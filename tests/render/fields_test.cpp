#include <gmock/gmock.h>

#include <random>

#include "tests/render/test_scans.h"
#include "tests/support/on_each_device.h"

namespace lucerna::render {
namespace {

double lightnessOf(Colour colour) {
  return 0.21 * colour.red + 0.72 * colour.green + 0.07 * colour.blue;
}

int gapBetween(Colour a, Colour b) {
  return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// The x of each point, and none above the walls' middle.
cloud::NodeValues eastingsOf(const TestScan& scan) {
  return [placed = scan.placed](cloud::NodeIndex node) {
    std::vector<float> values;
    for (const StoredPosition stored : readDrawable(placed, node).positions) {
      const Vector offset = placed.scan->info().quantisation.toScan(stored) - placed.sceneBounds().center();
      values.push_back(offset.z() > 0 ? NAN : static_cast<float>(offset.x()));
    }
    return values;
  };
}

TEST(FieldColours, TellZeroTheSignsAndNoValueApartByLightnessAlone) {
  const cloud::Colouring colouring(cloud::NodeValues(), cloud::ColourMap::Diverging, {-1, 1});
  const std::array values{-1.0, std::nan(""), 1.0, 0.0};
  for (std::size_t index = 1; index < values.size(); ++index) {
    EXPECT_GT(lightnessOf(colouring.colourOf(values[index])),
              lightnessOf(colouring.colourOf(values[index - 1])) + 8);
  }
  for (double value = -1; value <= 1; value += 0.01)
    EXPECT_GT(gapBetween(colouring.colourOf(value), cloud::noValueColour), 50) << value;
}

TEST(FieldColours, KeepNeighbouringLabelsApartAndOffTheGrey) {
  for (int label = 0; label < 500; ++label) {
    EXPECT_GT(gapBetween(cloud::labelColour(label), cloud::noValueColour), 50) << label;
    for (int step = 1; step < 5; ++step)
      EXPECT_GT(gapBetween(cloud::labelColour(label), cloud::labelColour(label + step)), 40) << label;
  }
}

class Fields : public tests::OnEachDevice {};

TEST_P(Fields, ColourEachPointByItsOwnValue) {
  const TestScan scan = TestScan::walls();
  TestScene scene(device(), scan);
  std::ignore = scene.picture(scan.camera(5));
  const cloud::NodeValues values = eastingsOf(scan);
  cloud::PlacedScan placed = scan.placed;
  placed.colouring =
      std::make_shared<cloud::Colouring>(values, cloud::ColourMap::Diverging, cloud::Range{-1, 1});
  scene.setScans({placed});

  const QImage picture = scene.picture(scan.camera(5));
  const QColor west = picture.pixelColor(130, 200);
  const QColor east = picture.pixelColor(270, 200);
  const QColor above = picture.pixelColor(200, 100);
  EXPECT_GT(west.blue(), 2 * west.red());
  EXPECT_GT(east.red(), 2 * east.blue());
  EXPECT_EQ(above.saturation(), 0);

  std::mt19937 random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const auto picked = scene.pick({130 + random() % 140, 170 + random() % 50}, {});
    ASSERT_TRUE(picked);
    EXPECT_NEAR(values(picked->node).at(picked->point),
                picked->position.x() - placed.sceneBounds().center().x(), 1e-6);
  }
}

TEST_P(Fields, AScanThatStandsByIsWholeInItsFirstFrame) {
  const TestScan first = TestScan::walls();
  const TestScan second = TestScan::walls({0, 0.01, 0});
  TestScene scene(device(), first);
  std::vector scans{first.placed, second.placed};
  scans[1].visible = false;
  scans[1].standsBy = true;
  scene.setScans(scans);
  const cloud::View view = scene.look(first.camera(3)).view;
  EXPECT_TRUE(scene.frame().passes[1].nodes.empty());
  while (scene.awaitArrivals()) scene.update(view, UINT64_MAX);

  for (cloud::PlacedScan& scan : scans) std::swap(scan.visible, scan.standsBy);
  scene.setScans(scans);
  const Frame& frame = scene.update(view, UINT64_MAX);
  EXPECT_TRUE(frame.complete);
  EXPECT_TRUE(frame.passes[0].nodes.empty());
  EXPECT_GT(frame.points, 10'000);
}

RUN_ON_EACH_DEVICE(Fields);

}  // namespace
}  // namespace lucerna::render
