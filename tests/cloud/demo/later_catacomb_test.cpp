#include "cloud/demo/later_catacomb.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace lucerna::cloud::demo {
namespace {

std::vector<Vector> pointsNear(const PointSource& source, const Vector& place, double radius) {
  std::vector<Vector> near;
  for (std::size_t block = 0; block < source.blockCount(); ++block) {
    source.read(block, [&](std::span<const std::byte> records) {
      for (std::size_t at = 0; at < records.size(); at += source.info().layout.recordSize()) {
        const Vector point = source.info().quantisation.toScan(positionOf(&records[at]));
        if ((point - place).norm() < radius) near.push_back(point);
      }
    });
  }
  return near;
}

TEST(LaterCatacomb, HasPointsOfItsOwnALossADepositAndAGap) {
  const Catacomb before(600'000);
  const LaterCatacomb after(600'000);
  for (const Damage& damage : {after.loss(), after.deposit()}) {
    const auto meanHeight = [&](const PointSource& source) {
      const std::vector<Vector> near = pointsNear(source, damage.centre, damage.radiusMetres / 2);
      double sum = 0;
      for (const Vector& point : near) sum += (point - damage.centre).dot(damage.normal);
      return sum / static_cast<double>(near.size());
    };
    EXPECT_NEAR((meanHeight(after) - meanHeight(before)) / damage.heightMetres, 0.8, 0.2);
  }
  EXPECT_FALSE(pointsNear(before, after.closed().centre, 0.5).empty());
  EXPECT_TRUE(pointsNear(after, after.closed().centre, 0.5).empty());

  const std::vector<Vector> first = pointsNear(before, before.plan().opening.eye, 2);
  const std::vector<Vector> second = pointsNear(after, before.plan().opening.eye, 2);
  const auto shared = std::ranges::count_if(
      second, [&](const Vector& point) { return std::ranges::count(first, point) > 0; });
  EXPECT_LT(shared * 100, std::ssize(second));
}

}  // namespace
}  // namespace lucerna::cloud::demo
