#include <random>

#include "tests/plugins/tool_test.h"
#include "tests/support/sample_data.h"

namespace lucerna::plugins {
namespace {

class Segment : public ToolTest {
protected:
  /// Eight stones on a floor of 3 x 2 m, seen from all sides, far from the origin. Two pairs touch.
  void scatterStones() {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> unit;
    std::normal_distribution<double> normal;
    const std::array<Vector, 8> centres{{{0.5, 0.5, 0.1},
                                         {0.86, 0.5, 0.1},
                                         {1.6, 0.5, 0.1},
                                         {2.4, 0.6, 0.1},
                                         {0.6, 1.4, 0.1},
                                         {1.4, 1.4, 0.1},
                                         {1.4, 1.69, 0.1},
                                         {2.4, 1.5, 0.1}}};
    const Vector radii(0.2, 0.16, 0.18);
    const auto add = [&](const Vector& point, int label) {
      const auto hides = [&](const Vector& centre) {
        return (point - centre).cwiseQuotient(radii).norm() < 0.999;
      };
      if (point.z() < 0 || std::ranges::any_of(centres, hides)) return;
      points.emplace_back(site + point + 0.0005 * Vector(normal(random), normal(random), normal(random)));
      truth.push_back(label);
    };
    for (int count = 0; count < 150'000; ++count) add({3 * unit(random), 2 * unit(random), 0}, 1);
    for (int count = 0; count < 80'000; ++count) {
      add(centres[count % 8] +
              radii.cwiseProduct(Vector(normal(random), normal(random), normal(random)).normalized()),
          2 + count % 8);
    }
  }

  InputScan labelled(const std::string& name) {
    InputScan scan{.points = NumberedPoints::open(tests::sampleData() / "labelled" / name, scratch.path(),
                                                  SIZE_MAX, progress)};
    const cloud::PointLayout& layout = scan.points->info().layout;
    truth.clear();
    for (std::size_t block = 0; block < scan.points->blockCount(); ++block) {
      scan.points->read(block, [&](std::span<const std::byte> records) {
        for (std::size_t at = 0; at < records.size(); at += layout.recordSize())
          truth.push_back(static_cast<int>(layout.find("point source id")->rawValue(&records[at])));
      });
    }
    return scan;
  }

  /// For each label from 2 on, its best intersection over union with a segment.
  [[nodiscard]] std::vector<double> overlaps(const Result& result) const {
    const std::vector<float> segments = valuesOf(result.fields[0]);
    std::map<std::pair<int, float>, double> both;
    std::map<float, double> ofSegment;
    std::map<int, double> ofLabel;
    for (std::size_t index = 0; index < truth.size(); ++index) {
      ++ofLabel[truth[index]];
      if (std::isnan(segments[index])) continue;
      ++both[{truth[index], segments[index]}];
      ++ofSegment[segments[index]];
    }
    std::vector<double> best;
    for (const auto& [pair, shared] : both) {
      const auto rank = std::distance(ofLabel.lower_bound(2), ofLabel.lower_bound(std::max(pair.first, 2)));
      if (pair.first < 2) continue;
      best.resize(rank + 1);
      best[rank] = std::max(best[rank], shared / (ofLabel[pair.first] + ofSegment[pair.second] - shared));
    }
    return best;
  }

  const Vector site{512'000, 5'400'000, 300};
  std::vector<Vector> points;
  std::vector<int> truth;
};

TEST_P(Segment, FindsEachStoneOnEitherDeviceAndInAnyBudget) {
  scatterStones();
  const InputScan scan = held(points, site);
  const Result result = run("segment", {scan});
  EXPECT_THAT(overlaps(result), testing::Each(testing::Gt(0.75)));
  EXPECT_LE(figure(result, "segments"), 12);
  EXPECT_EQ(figure(result, "supporting_plane"), 0);
  EXPECT_EQ(
      valuesOf(run("segment", {scan}, {}, defaultMemoryBytes, cuda::Device::choose(cuda::DeviceChoice::Cpu))
                   .fields[0]),
      valuesOf(result.fields[0]));
  EXPECT_THAT(overlaps(run("segment", {scan}, {}, 5'000'000)),
              testing::Pointwise(testing::DoubleNear(0.02), overlaps(result)));

  for (const double seed : {2, 3, 4, 5, 6, 7, 8})
    EXPECT_THAT(overlaps(run("segment", {scan}, {{"seed", seed}})), testing::Each(testing::Gt(0.75))) << seed;

  std::vector<Vector> copies;
  for (int copy = 0; copy < 4; ++copy) copies.insert(copies.end(), points.begin(), points.end());
  EXPECT_LE(figure(run("segment", {held(copies, site)}), "segments"), 14);

  const auto patches = [&](double granularity) {
    return figure(run("segment", {scan}, {{"patches", 1.0}, {"granularity", granularity}}), "segments");
  };
  EXPECT_GT(patches(100), 4 * patches(20));
}

TEST_P(Segment, LabelsEveryPointOfAScanWithNoSurface) {
  for (const std::vector<Vector>& few : {std::vector<Vector>(1, site),
                                         std::vector<Vector>(500, site),
                                         {site, site + Vector::UnitX(), site - Vector::UnitX()}}) {
    EXPECT_THAT(valuesOf(run("segment", {held(few, site)}).fields[0]),
                testing::Each(testing::AllOf(testing::Ge(0), testing::Lt(3))));
  }
}

TEST_P(Segment, MatchesTheLabelledObjects) {
  SKIP_WITHOUT_SAMPLE_DATA();
  std::vector<double> all;
  for (const int scene : {3, 12, 19, 27, 35, 46, 51, 58}) {
    const Result result = run("segment", {labelled(fmt::format("osd_test{}.laz", scene))});
    std::ranges::copy(overlaps(result), std::back_inserter(all));
  }
  EXPECT_EQ(all.size(), 42);
  EXPECT_GE(std::ranges::count_if(all, [](double overlap) { return overlap >= 0.5; }), 36);
}

TEST_P(Segment, DetectsTheCartonFromAnExampleInAnotherPose) {
  SKIP_WITHOUT_SAMPLE_DATA();
  const auto carton =
      NumberedPoints::open(tests::sampleData() / "labelled/milk.pcd", scratch.path(), SIZE_MAX, progress);
  const InputShape example{
      .read = [&](std::size_t most, Progress& reading) { return someOf(*carton, most, reading); }};
  const InputScan scene = labelled("milk_scene.laz");
  for (const double seed : {1, 2, 3}) {
    const Result result =
        run("segment", {scene}, {{"example", example}, {"seed", seed}}, defaultMemoryBytes, device(), 2);

    EXPECT_EQ(figure(result, "found"), 1);
    EXPECT_THAT(overlaps(result), testing::ElementsAre(testing::Gt(0.8))) << seed;
  }
}

TEST_P(Segment, ResamplingKeepsItsShareAndFavoursEdges) {
  std::mt19937 random(9);
  std::uniform_real_distribution<double> unit;
  // A roof: two slopes, and a ridge at x = 0.
  points.resize(200'000);
  for (Vector& point : points) {
    const double x = 2 * unit(random) - 1;
    point = {x, 2 * unit(random), -2 * std::abs(x)};
  }
  const InputScan scan = held(points);
  const auto resample = [&](std::size_t memoryBytes) {
    return run("segment", {scan}, {}, memoryBytes, device(), 1);
  };
  const Result result = resample(defaultMemoryBytes);
  const std::vector<float> kept = valuesOf(result.fields[0]);
  EXPECT_NEAR(figure(result, "kept"), 10'000, 10);
  EXPECT_EQ(std::ranges::count_if(kept, [](float value) { return !std::isnan(value); }),
            figure(result, "kept"));
  const auto shareKept = [&](double from, double to) {
    double all = 0;
    double chosen = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
      if (std::abs(points[index].x()) < from || std::abs(points[index].x()) > to) continue;
      ++all;
      chosen += std::isnan(kept[index]) ? 0 : 1;
    }
    return chosen / all;
  };
  EXPECT_GT(shareKept(0, 0.004), 1.5 * shareKept(0.1, 0.9));
  EXPECT_GT(shareKept(0.996, 1), 1.5 * shareKept(0.1, 0.9));
  EXPECT_THAT(valuesOf(resample(4'000'000).fields[0]),
              testing::Pointwise(testing::NanSensitiveFloatNear(1e-4F), kept));
}

RUN_ON_EACH_DEVICE(Segment);

}  // namespace
}  // namespace lucerna::plugins
