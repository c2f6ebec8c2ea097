#include <random>

#include "tests/render/test_scans.h"
#include "tests/support/on_each_device.h"

namespace lucerna::render {
namespace {

class Marking : public tests::OnEachDevice {
protected:
  /// Calls `check(position, tint)` for each drawn point.
  template <class Check>
  static void forDrawnPoints(TestScene& scene, Check check) {
    const cuda::PoolView pool = scene.pool().view();
    for (const ResidentNode* node : scene.frame().passes[0].nodes) {
      for (const cuda::Page run : cuda::joined(node->pages)) {
        const auto positions = cuda::download(device(), std::span(pool.positions + run.first, run.count));
        const auto marks = cuda::download(device(), std::span(pool.marks + run.first, run.count));
        for (std::size_t index = 0; index < run.count; ++index)
          check(positions[index], scene.highlights().tints()[marks[index]]);
      }
    }
  }

  const TestScan scan_ = TestScan::walls({500'000, 4'500'000, 0}, 60'000);
  const Quantisation& quantisation_ = scan_.placed.scan->info().quantisation;
};

TEST_P(Marking, FollowsEveryChangeAndEveryLoadAsBruteForceDoes) {
  TestScene scene(device(), scan_, 90'000);
  std::mt19937 random(1);
  std::uniform_real_distribution<double> unit(-1, 1);
  std::vector<AnnotationId> ids(6);
  std::ranges::generate(ids, AnnotationId::random);
  std::map<int, Highlight> shown;
  std::size_t lit = 0;

  for (int step = 0; step < 30; ++step) {
    const int which = static_cast<int>(random() % ids.size());
    Highlight& highlight = shown[which];
    highlight.colour = {static_cast<std::uint8_t>(1 + which), 0, 0};
    highlight.priority = which;
    const cuda::Dabs dab{
        .operation = random() % 4 == 0 ? cuda::SetOperation::Subtract : cuda::SetOperation::Add,
        .radiusMetres = 0.7,
        .centres = {quantisation_.offset + Vector{unit(random), 0, unit(random)}}};
    highlight.selection = scene.painted(highlight.selection, dab);
    if (random() % 3 == 0) highlight.emphasis = random() % 2 == 0 ? Emphasis::Active : Emphasis::Inactive;
    scene.highlights().set(ids[which], highlight, dab.reach(Transform::Identity()));
    if (random() % 6 == 0) {
      scene.highlights().remove(ids[which]);
      shown.erase(which);
    }
    cloud::Camera camera = scan_.camera(std::exp2(1 + 2 * unit(random)));
    camera.eye.x() += unit(random);
    scene.look(camera);

    std::map<std::pair<Emphasis, int>, SelectionFilter> weakestFirst;
    for (const auto& [index, one] : shown)
      weakestFirst.try_emplace({one.emphasis, index}, one.selection, scan_.placed.id, quantisation_);
    std::size_t wrong = 0;
    forDrawnPoints(scene, [&](StoredPosition position, Colour tint) {
      int expected = 0;
      for (const auto& [rank, filter] : weakestFirst)
        expected = filter.contains(position) ? 1 + rank.second : expected;
      wrong += tint.red == expected ? 0 : 1;
      lit += expected > 0 ? 1 : 0;
    });
    ASSERT_EQ(wrong, 0) << "step " << step;
  }
  EXPECT_GT(lit, 100'000);
}

TEST_P(Marking, LightsExactlyThePointsInTheBrush) {
  TestScene scene(device(), scan_);
  scene.look(scan_.camera(3));
  const cuda::Dabs dab{.radiusMetres = 0.7777, .centres = {quantisation_.offset}};
  scene.highlights().set(AnnotationId::random(), {scene.painted({}, dab), {255, 0, 0}});
  scene.look(scan_.camera(3));
  std::array<std::size_t, 2> counts{};
  forDrawnPoints(scene, [&](StoredPosition position, Colour tint) {
    const bool inside = (quantisation_.toScan(position) - dab.centres[0]).norm() <= dab.radiusMetres;
    ASSERT_EQ(tint.alpha > 0, inside);
    ++counts[inside ? 1 : 0];
  });
  EXPECT_GT(std::ranges::min(counts), 1000);
}

TEST_P(Marking, StrokesFromFarAndNearLeaveNoHoles) {
  TestScene scene(device(), scan_);
  const Vector left = quantisation_.offset - Vector(0.3, 0, 0);
  const Vector right = quantisation_.offset + Vector(0.3, 0, 0);
  const std::uint64_t fromFar = scene.look(scan_.camera(60)).points;
  Selection region = scene.painted({}, {.radiusMetres = 0.6, .centres = {left}});
  ASSERT_GT(scene.look(scan_.camera(3), {2000, 1500}).points, 2 * fromFar);
  region = scene.painted(region, {.radiusMetres = 0.6, .centres = {right}});

  const SelectionFilter filter(region, scan_.placed.id, quantisation_);
  for (const Vector& point : scan_.positions) {
    const double radii = std::min((point - left).norm(), (point - right).norm()) / 0.6;
    const Eigen::Vector3i stored = ((point - quantisation_.offset) * 1000).array().round().cast<int>();
    if (std::abs(radii - 1) <= 1.0 / 32) continue;
    ASSERT_EQ(filter.contains({stored.x(), stored.y(), stored.z()}), radii < 1);
  }
}

RUN_ON_EACH_DEVICE(Marking);

TEST(Highlight, KeepsTheOrderOfGreysAndWidensTheDarkOnes) {
  const auto lit = [](std::uint8_t grey) {
    const auto colour = std::bit_cast<Colour>(
        cuda::glsl::highlighted(std::bit_cast<std::uint32_t>(Colour{grey, grey, grey}),
                                std::bit_cast<std::uint32_t>(Colour{255, 176, 46, 220})));
    EXPECT_GT(colour.red, colour.blue + 40) << "the tint shows on grey " << +grey;
    return qGray(colour.red, colour.green, colour.blue);
  };
  for (std::uint8_t grey = 0; grey < 240; grey += 10) EXPECT_LT(lit(grey), lit(grey + 10));
  EXPECT_GT(lit(30) - lit(0), 30);
}

}  // namespace
}  // namespace lucerna::render
