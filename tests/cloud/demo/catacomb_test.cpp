#include "cloud/demo/catacomb.h"

#include <gmock/gmock.h>

#include <array>
#include <numeric>

#include "core/error.h"

namespace lucerna::cloud::demo {
namespace {

std::vector<std::byte> recordsOf(const Catacomb& catacomb, std::size_t block) {
  std::vector<std::byte> all;
  catacomb.read(block, [&](auto records) { all.insert(all.end(), records.begin(), records.end()); });
  return all;
}

std::vector<Vector> pointsOf(const Catacomb& catacomb) {
  const ScanInfo& info = catacomb.info();
  std::vector<Vector> points;
  for (std::size_t block = 0; block < catacomb.blockCount(); ++block) {
    const std::vector<std::byte> records = recordsOf(catacomb, block);
    for (std::size_t at = 0; at < records.size(); at += info.layout.recordSize()) {
      points.push_back(info.quantisation.toScan(positionOf(&records[at])));
    }
  }
  return points;
}

/// Which cubes of a lattice hold points.
class Voxels {
public:
  Voxels(const Catacomb& catacomb, double edgeMetres)
      : origin_(catacomb.info().bounds.min()),
        edgeMetres_(edgeMetres),
        size_((catacomb.info().bounds.sizes() / edgeMetres).cast<int>().array() + 2),
        filled_(size_.prod()) {
    for (const Vector& point : pointsOf(catacomb)) filled_.at(indexOf(point)) = true;
  }

  [[nodiscard]] int indexOf(const Vector& point) const {
    const Eigen::Vector3i voxel = ((point - origin_) / edgeMetres_).cast<int>();
    return (voxel.z() * size_.y() + voxel.y()) * size_.x() + voxel.x();
  }

  [[nodiscard]] bool anyOn(const Vector& from, const Vector& to) const {
    for (int step = 0; step <= 50; ++step) {
      if (filled_[indexOf(from + (to - from) * step / 50)]) return true;
    }
    return false;
  }

  /// The empty cubes that water poured in at `source` would reach.
  [[nodiscard]] std::vector<bool> flooded(const Vector& source) const {
    std::vector<bool> wet(filled_.size());
    for (std::vector<int> front{indexOf(source)}; !front.empty();) {
      const int voxel = front.back();
      front.pop_back();
      if (voxel < 0 || voxel >= size_.prod() || wet[voxel] || filled_[voxel]) continue;
      wet[voxel] = true;
      for (const int step : {1, size_.x(), size_.x() * size_.y()})
        front.insert(front.end(), {voxel - step, voxel + step});
    }
    return wet;
  }

private:
  Vector origin_;
  double edgeMetres_;
  Eigen::Array3i size_;
  std::vector<bool> filled_;
};

TEST(Catacomb, GivesExactlyThePointsAskedForWithinItsBounds) {
  const Catacomb catacomb(100'003);
  const std::vector<Vector> points = pointsOf(catacomb);
  EXPECT_EQ(points.size(), 100'003U);
  EXPECT_TRUE(std::ranges::all_of(
      points, [&](const Vector& point) { return catacomb.info().bounds.contains(point); }));
  EXPECT_GT(points.front().y(), 4e6);
  EXPECT_THROW(Catacomb(Catacomb::minPoints - 1), Error);
  EXPECT_THROW(Catacomb(Catacomb::maxPoints + 1), Error);
}

TEST(Catacomb, ABlockDependsOnTheSeedAndOnNoOtherBlock) {
  const Catacomb catacomb(1'000'000, 7);
  const auto earlier = recordsOf(catacomb, 11);
  const auto later = recordsOf(catacomb, 12);
  ASSERT_FALSE(later.empty());
  EXPECT_EQ(recordsOf(catacomb, 11), earlier);
  EXPECT_EQ(recordsOf(Catacomb(1'000'000, 7), 12), later);
  EXPECT_NE(recordsOf(Catacomb(1'000'000, 8), 12), later);
}

TEST(Catacomb, BillionsComeInSmallPieces) {
  const Catacomb catacomb(5'000'000'000);
  std::size_t total = 0;
  std::size_t largest = 0;
  catacomb.read(catacomb.blockCount() - 1, [&](auto records) {
    total += records.size();
    largest = std::max(largest, records.size());
  });
  EXPECT_LT(largest, 1U << 20);
  EXPECT_GT(total, largest);
}

TEST(Catacomb, IsDenserNearAStation) {
  const Catacomb catacomb(1'000'000);
  const Plan& plan = catacomb.plan();
  const std::vector<Vector> points = pointsOf(catacomb);
  std::array<std::vector<double>, 2> counts;  // On the floor near a station, and far from all.
  for (const Vector& floor : plan.waypoints) {
    double nearest = INFINITY;
    for (const Vector& station : plan.stations) nearest = std::min(nearest, (station - floor).norm());
    if (nearest > 1.8 && nearest < 2.4) continue;
    const auto count = std::ranges::count_if(
        points, [&](const Vector& point) { return (point - floor).squaredNorm() < 0.2; });
    counts[nearest <= 1.8 ? 0 : 1].push_back(static_cast<double>(count));
  }
  const auto mean = [](const auto& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
  };
  EXPECT_GT(mean(counts[0]), 1.2 * mean(counts[1]));
}

class CatacombOfSeed : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, CatacombOfSeed, testing::Values(1, 2, 3));

TEST_P(CatacombOfSeed, IsWatertightAndItsPlanIsTrue) {
  const Catacomb catacomb(6'000'000, GetParam());
  const Plan& plan = catacomb.plan();
  const Voxels voxels(catacomb, 0.1);
  const Vector up = Vector::UnitZ();
  const std::vector<bool> wet = voxels.flooded(plan.opening.eye);
  EXPECT_FALSE(wet[0]) << "The surface has a gap";

  Box walked;
  for (const Vector& floor : plan.waypoints) {
    walked.extend(floor);
    EXPECT_TRUE(wet[voxels.indexOf(floor + up)]);
    EXPECT_TRUE(voxels.anyOn(floor + 0.05 * up, floor - 0.25 * up));
  }
  EXPECT_GT(walked.sizes().z(), 4) << "Two floors";
  EXPECT_EQ(plan.edges.size(), plan.waypoints.size()) << "One loop";
  for (const auto& [from, to] : plan.edges) {
    for (const double height : {0.4, 1.0, 1.9}) {
      EXPECT_FALSE(voxels.anyOn(plan.waypoints[from] + height * up, plan.waypoints[to] + height * up));
    }
  }

  for (const Vector& station : plan.stations) EXPECT_TRUE(wet[voxels.indexOf(station)]);
  EXPECT_GE(plan.frescoes.size(), 20U);
  for (const Fresco& fresco : plan.frescoes) {
    EXPECT_TRUE(voxels.anyOn(fresco.centre - 0.02 * fresco.normal, fresco.centre + 0.02 * fresco.normal));
    EXPECT_TRUE(wet[voxels.indexOf(fresco.centre + 0.3 * fresco.normal)]) << fresco.name;
  }
}

}  // namespace
}  // namespace lucerna::cloud::demo
