#include <nlohmann/json.hpp>

#include <fstream>
#include <numeric>
#include <random>

#include "tests/plugins/tool_test.h"
#include "tests/support/sample_data.h"

namespace lucerna::plugins {
namespace {

class Chamfer : public ToolTest {
protected:
  /// Sheets of different densities near `around`, with a few strays and a pile of one point.
  std::vector<Vector> sheets(std::size_t count, const Vector& around) {
    std::uniform_real_distribution<double> unit;
    const auto inCube = [&] { return Vector(unit(random), unit(random), unit(random)); };
    std::vector<Vector> points(50, around + inCube());
    while (points.size() < count) {
      const Vector corner = around + 10 * inCube();
      const Vector sides =
          (5 * inCube()).cwiseProduct(Vector::Ones() - Vector::Unit(static_cast<int>(random() % 3)) * 0.999);
      for (auto left = random() % (count / 4); left > 0; --left)
        points.emplace_back(corner + sides.cwiseProduct(inCube()));
      points.emplace_back(around + 300 * inCube());
    }
    return points;
  }

  static std::vector<double> bruteForce(const InputScan& from, const InputScan& to) {
    const std::vector<Vector> targets = pointsOf(to);
    std::vector<double> distances;
    for (const Vector& point : pointsOf(from)) {
      double least = INFINITY;
      for (const Vector& target : targets) least = std::min(least, (target - point).squaredNorm());
      distances.push_back(std::sqrt(least));
    }
    return distances;
  }

  std::mt19937 random{6};
};

TEST_P(Chamfer, AgreesWithBruteForceWhateverTheBudgetAndTheMethod) {
  const Vector utm(512'345.678, 7'691'239.553, 250);
  for (int round = 0; round < 4; ++round) {
    const InputScan a = built(held(sheets(5000, utm), utm));
    InputScan b = held(sheets(4000, utm + Vector(round * round * 3, 0, 0)), utm + Vector::Constant(0.25));
    if (round % 2 == 1) b = built(b);
    b.scanToScene = Eigen::Translation3d(utm) * Eigen::AngleAxisd(0.1 * round, Vector::UnitZ()) *
                    Eigen::Translation3d(-utm);
    const Result whole = run("chamfer", {a, b});
    double chamfer = 0;
    for (const int side : {0, 1}) {
      std::vector<double> expected = side == 0 ? bruteForce(a, b) : bruteForce(b, a);
      ASSERT_THAT(valuesOf(whole.fields[side]), testing::Pointwise(testing::DoubleNear(1e-4), expected));
      std::ranges::sort(expected);
      const std::string key = side == 0 ? "a_to_b." : "b_to_a.";
      const auto quantile = [&](double share) {
        const double place = share * static_cast<double>(expected.size() - 1);
        return std::lerp(expected[static_cast<int>(place)], expected[static_cast<int>(place) + 1],
                         place - std::floor(place));
      };
      EXPECT_NEAR(figure(whole, key + "median"), quantile(0.5), 1e-5);
      EXPECT_NEAR(figure(whole, key + "percentile_95"), quantile(0.95), 1e-5);
      EXPECT_NEAR(figure(whole, key + "max"), expected.back(), 1e-4);
      for (const double distance : expected)
        chamfer += distance * distance / static_cast<double>(expected.size());
      const auto& counts = whole.fields[side].histogram.counts;
      EXPECT_EQ(std::accumulate(counts.begin(), counts.end(), std::size_t{0}), expected.size());
    }
    EXPECT_NEAR(figure(whole, "chamfer") / chamfer, 1, 1e-6);

    const cuda::Device& cpu = cuda::Device::choose(cuda::DeviceChoice::Cpu);
    for (const Result& other : {run("chamfer", {a, b}, {}, 1), run("chamfer", {a, b}, {}, 300'000, cpu),
                                run("chamfer", {a, b}, {{"method", "all-pairs"}}, 300'000)}) {
      for (const int side : {0, 1}) ASSERT_EQ(valuesOf(other.fields[side]), valuesOf(whole.fields[side]));
      EXPECT_EQ(figure(other, "chamfer"), figure(whole, "chamfer"));
    }
  }
}

TEST_P(Chamfer, IsZeroForOneScanStoredWithDifferentOffsets) {
  const Vector utm(500'000, 4'500'000, 100);
  const InputScan a = held(sheets(3000, utm), utm);
  const InputScan b = held(pointsOf(a), utm + Vector(-17.1234, 3.0007, 50));
  EXPECT_EQ(figure(run("chamfer", {a, b}), "hausdorff"), 0);
  EXPECT_EQ(figure(run("chamfer", {a, built(a)}, {}, 1), "hausdorff"), 0);
}

TEST_P(Chamfer, KeepsItsPrecisionBesideAPointFarAway) {
  std::vector<Vector> near = sheets(2000, Vector::Zero());
  const InputScan a = held(near);
  near.emplace_back(200'000, 0, 0);
  for (Vector& point : near) point.z() += 0.0002;
  const Result result = run("chamfer", {a, held(near)});
  EXPECT_NEAR(figure(result, "a_to_b.max"), 0.0002, 1e-9);
  EXPECT_GT(figure(result, "hausdorff"), 199'000);
}

TEST_P(Chamfer, CountsThePointsWithNoNeighbourInItsRadius) {
  const InputScan a = held(sheets(5000, Vector::Zero()));
  const InputScan b = held(sheets(5000, Vector::Zero()));
  const Result result = run("chamfer", {a, built(b)}, {{"method", "radius"}}, 1);
  const double radius = figure(result, "radius");
  EXPECT_EQ(figure(run("chamfer", {a, b}, {{"method", "radius"}}), "radius"), radius);
  const auto beyond =
      std::ranges::count_if(bruteForce(a, b), [&](double distance) { return distance >= radius; });
  EXPECT_GT(beyond, 0);
  EXPECT_EQ(figure(result, "a_to_b.without_neighbour"), beyond);
  EXPECT_LT(figure(result, "hausdorff"), radius);
  EXPECT_THAT([&] { run("chamfer", {a, b}, {{"method", "radius"}, {"radius", 1e-6}}); },
              saying("larger radius"));
}

TEST_P(Chamfer, SaysWhenOneSpotHasMoreThanTheBudgetHolds) {
  const InputScan pile = held(std::vector<Vector>(5000, Vector::Ones()));
  EXPECT_THAT([&] { run("chamfer", {pile, pile}, {}, 1); }, saying("Raise the budget"));
  EXPECT_EQ(figure(run("chamfer", {pile, pile}), "chamfer"), 0);
}

TEST_P(Chamfer, MatchesTheReferenceOnRealPairs) {
  SKIP_WITHOUT_SAMPLE_DATA();
  const auto expected = nlohmann::json::parse(std::ifstream(tests::sampleData() / "expected.json"));
  for (const auto& pair : expected.at("pairs")) {
    const auto open = [&](const char* key) {
      return InputScan{.points = NumberedPoints::open(tests::sampleData() / pair.at(key).get<std::string>(),
                                                      scratch.path(), SIZE_MAX, progress)};
    };
    const Result result = run("chamfer", {open("a"), open("b")});
    EXPECT_NEAR(figure(result, "chamfer") / pair.at("chamfer").get<double>(), 1, 1e-6);
    for (const std::string way : {"a_to_b", "b_to_a"}) {
      EXPECT_NEAR(figure(result, way + ".mean") / pair.at(way).at("mean_distance").get<double>(), 1, 1e-6);
      EXPECT_NEAR(figure(result, way + ".max") / pair.at(way).at("max_distance").get<double>(), 1, 1e-6);
    }
  }
}

RUN_ON_EACH_DEVICE(Chamfer);

}  // namespace
}  // namespace lucerna::plugins
