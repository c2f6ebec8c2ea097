#include <random>

#include "tests/plugins/tool_test.h"

namespace lucerna::plugins {
namespace {

class Change : public ToolTest {
protected:
  /// A 4 x 2 m wall of 30,000 points with 0.5 mm of noise.
  std::vector<Vector> wall() {
    std::vector<Vector> points(30'000);
    for (Vector& point : points) point = {4 * unit(random), noise(random), 2 * unit(random)};
    return points;
  }

  /// The inside of a room of 4 x 3 x 2.5 m. `outwards` moves a point into the masonry.
  std::vector<Vector> room(const std::function<double(const Vector&)>& outwards) {
    std::vector<Vector> points(120'000);
    for (Vector& point : points) {
      const int axis = static_cast<int>(random() % 3);
      const bool isHigh = random() % 2 == 0;
      point = sides.cwiseProduct(Vector(unit(random), unit(random), unit(random)));
      point[axis] = isHigh ? sides[axis] : 0;
      point[axis] += (isHigh ? 1 : -1) * outwards(point) + noise(random);
    }
    return points;
  }

  const Vector sides{4, 3, 2.5};
  std::mt19937 random{8};
  std::uniform_real_distribution<double> unit;
  std::normal_distribution<double> noise{0, 0.0005};
};

TEST_P(Change, ShowsADentAndGreysAStripAndNothingElse) {
  const std::vector<Vector> before = wall();
  std::vector<Vector> after = wall();
  const Vector dent(1, 0, 1);
  std::erase_if(after, [](const Vector& point) { return point.x() > 3.5; });
  for (Vector& point : after) point.y() += (point - dent).norm() < 0.3 ? 0.03 : 0;
  const InputScan a = held(before);
  const InputScan b = held(after);
  const Result result = run("change", {a, b});
  const std::vector<float> change = valuesOf(result.fields[0]);
  int falseAlarms = 0;
  int unknown = 0;
  for (std::size_t index = 0; index < before.size(); ++index) {
    const double fromDent = (before[index] - dent).norm();
    if (fromDent < 0.22) {
      ASSERT_NEAR(change[index], -0.03, 0.002);
    }
    ASSERT_TRUE(before[index].x() < 3.58 || std::isnan(change[index]));
    if (fromDent < 0.38 || before[index].x() > 3.45) continue;
    falseAlarms += std::abs(change[index]) > 0 ? 1 : 0;
    unknown += std::isnan(change[index]) ? 1 : 0;
  }
  EXPECT_LT(falseAlarms, 30);
  EXPECT_LT(unknown, 30);
  EXPECT_NEAR(figure(result, "a.scanned_once"), 3700, 300);
  EXPECT_LT(figure(result, "b.scanned_once"), 60);
  EXPECT_NEAR(figure(result, "b.deepest_loss"), -0.03, 0.003);
  EXPECT_NEAR(figure(run("change", {a, b}, {{"flip", 1.0}}), "a.highest_deposit"), 0.03, 0.003);
}

TEST_P(Change, TellsLossFromDepositOnEveryFaceOfARoomInAnyBudget) {
  // Each face has a hollow and a bulge.
  const auto outwards = [&](const Vector& point) {
    const auto isNear = [&](double share, double within) {
      const Vector apart = (point - share * sides).cwiseAbs();
      return (apart.array() < within).count() == 2;
    };
    return [=](double within) { return isNear(0.3, within) ? 0.15 : isNear(0.7, within) ? -0.02 : 0.0; };
  };
  const std::vector<Vector> before = room([](const Vector&) { return 0.0; });
  const InputScan a = held(before);
  const InputScan b = held(room([&](const Vector& point) { return outwards(point)(0.3); }));
  const Arguments shallow{{"max-distance", 0.2}};
  const Result result = run("change", {a, b}, shallow);
  const std::vector<float> change = valuesOf(result.fields[0]);
  int wrong = 0;
  for (std::size_t index = 0; index < before.size(); ++index) {
    const double inner = outwards(before[index])(0.18);
    ASSERT_TRUE(inner == 0 || std::abs(change[index] + inner) < 0.003)
        << change[index] << " at " << before[index].transpose();
    if (outwards(before[index])(0.42) == 0 && change[index] != 0) ++wrong;
  }
  EXPECT_LT(wrong, 120);

  const cuda::Device& cpu = cuda::Device::choose(cuda::DeviceChoice::Cpu);
  EXPECT_THAT(valuesOf(run("change", {a, b}, shallow, defaultMemoryBytes, cpu).fields[0]),
              testing::Pointwise(testing::NanSensitiveFloatEq(), change));
  const Result tiled = run("change", {built(a), built(b)}, shallow, 14'000'000);
  EXPECT_EQ(figure(tiled, "radius"), figure(result, "radius"));
  for (const char* key : {"a.loss", "a.deposit", "b.loss", "a.scanned_once"})
    EXPECT_NEAR(figure(tiled, key), figure(result, key), 10) << key;
}

TEST_P(Change, RefusesScansThatNowhereMeet) {
  InputScan far = held(wall());
  far.scanToScene = Eigen::Translation3d(0, 50, 0);
  EXPECT_THAT([&] { run("change", {held(wall()), far}); }, saying("Align the scans"));
  const InputScan point = held(std::vector{Vector(1, 2, 3)});
  EXPECT_THAT([&] { run("change", {point, point}); }, saying("counterpart"));
}

RUN_ON_EACH_DEVICE(Change);

}  // namespace
}  // namespace lucerna::plugins
