#include "cloud/walkable/standing.h"

#include <gtest/gtest.h>

#include <random>

#include "cloud/view/journey.h"
#include "tests/support/corridors.h"

namespace lucerna::cloud {
namespace {

Vector randomIn(const Box& box, std::mt19937& random) {
  std::uniform_real_distribution<double> unit;
  return box.min() + box.sizes().cwiseProduct(Vector::NullaryExpr([&] { return unit(random); }));
}

TEST(Occupancy, ALineMeetsTheCellThatSmallStepsMeetFirst) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    std::mt19937 random(seed);
    const Vector origin(691'000.0 * (seed % 2), -4'500'000.0 * (seed % 2), 0);
    std::vector<Vector> points(300);
    for (Vector& point : points) point = origin + randomIn({Vector::Zero(), Vector::Constant(2)}, random);
    const Occupancy space(points, 0.1);
    for (int line = 0; line < 100; ++line) {
      const Box around(origin.array() - 1, origin.array() + 3);
      const Vector from = randomIn(around, random);
      Vector to = randomIn(around, random);
      if (line % 3 == 0) to.head<2>() = from.head<2>();
      const auto at = [&](double metres) { return Vector(from + (to - from).normalized() * metres); };
      const std::optional<double> found = space.firstSolid(from, to);
      for (int millimetres = 0; millimetres + 1 < 1000 * found.value_or((to - from).norm()); ++millimetres)
        ASSERT_FALSE(space.isSolid(at(millimetres / 1000.0))) << seed;
      if (!found) continue;
      EXPECT_TRUE(std::ranges::any_of(points, [&](const Vector& point) {
        return (point - at(*found)).cwiseAbs().maxCoeff() < 0.1001;
      })) << seed;
    }
  }
}

/// The hairpin, turned by any angle. An eye stands every 3 m along its first corridor, and every metre along
/// its second, whose eyes are so often the nearer ones.
class Reaching : public testing::TestWithParam<double> {
protected:
  Reaching() {
    std::vector<Vector> points = tests::wallsAround(tests::hairpin());
    for (Vector& point : points) point = turn_ * point;
    space_ = Occupancy(points, 0.1);
    for (int x = 1; x < 10; ++x) {
      eyes_.emplace_back(x, 3.4, eyeHeightMetres);
      if (x % 3 == 1) eyes_.emplace_back(x, 1, eyeHeightMetres);
    }
  }

  /// The centre line from which a place is reached.
  [[nodiscard]] std::optional<double> lineFor(const Vector& place) const {
    std::vector<Vector> eyes = eyes_;
    std::ranges::sort(eyes, {}, [&](const Vector& eye) { return (eye - place).norm(); });
    std::vector<Vector> turned(eyes.size());
    std::ranges::transform(eyes, turned.begin(), [this](const Vector& eye) { return turn_ * eye; });
    const auto first = firstToReach(space_, turned, turn_ * place);
    return first ? std::optional(eyes[*first].y()) : std::nullopt;
  }

  const Transform turn_{Eigen::AngleAxisd(GetParam(), Vector::UnitZ())};
  Occupancy space_;
  std::vector<Vector> eyes_;
};

TEST_P(Reaching, ANoteOnOrInAWallBelongsToTheCorridorBesideIt) {
  std::mt19937 random(1);
  for (int note = 0; note < 100; ++note) {
    const Vector at = randomIn({Vector(0.5, 0, 0.3), Vector(9, 0, 2.1)}, random);
    for (const double y : {-0.5, 0.0, 1.9, 2.0, 2.05})
      EXPECT_EQ(lineFor({at.x(), y, at.z()}), 1) << at.transpose() << " " << y;
    for (const double y : {2.35, 2.4, 4.4, 4.8})
      EXPECT_EQ(lineFor({at.x(), y, at.z()}), 3.4) << at.transpose() << " " << y;
    EXPECT_EQ(lineFor({at.x(), 1.9, 0}), 1) << "on the floor at " << at.x();
  }
  EXPECT_EQ(lineFor({5, -3, 1}), std::nullopt) << "deep in the rock";
}

TEST_P(Reaching, ANoteInACorridorWithNoWaypointsIsNotReachedThroughTheWall) {
  std::erase_if(eyes_, [](const Vector& eye) { return eye.y() == 1; });
  for (const double y : {0.0, 1.0, 1.8, 2.0}) EXPECT_EQ(lineFor({3, y, 1.2}), std::nullopt) << y;
}

INSTANTIATE_TEST_SUITE_P(Turned, Reaching, testing::Values(0, 0.4, 0.8, 2.1));

TEST(Standing, ANoteInsideAColumnIsReachedFromTheRoom) {
  for (const double radius : {0.1, 0.15, 0.2, 0.25, 0.3, 0.5}) {
    std::vector<Vector> points = tests::wallsAround({Box(Vector(0, 0, 0), Vector(5, 5, 2.4))});
    for (int index = 0; index < 12'000; ++index)
      points.emplace_back(3 + radius * std::cos(index), 3 + radius * std::sin(index), index / 5000.0);
    EXPECT_EQ(firstToReach(Occupancy(points, 0.1), std::array{Vector(1, 1, 1.6)}, {3, 3, 1}), 0) << radius;
  }
}

TEST(Standing, TheEyeIsOverTheFloorAndUnderTheCeiling) {
  const Occupancy space(
      tests::wallsAround({Box(Vector(0, 0, 0), Vector(2, 2, 3)), Box(Vector(4, 0, 0), Vector(6, 2, 1.4))}),
      0.1);
  EXPECT_NEAR(eyeOver(space, {1, 1, 0}).z(), 1.6, 1e-9);
  EXPECT_NEAR(eyeOver(space, {1, 1, 1.5}).z(), 1.6, 0.06) << "a graph that was drawn at eye height";
  EXPECT_NEAR(eyeOver(space, {5, 1, 0}).z(), 1.1, 0.06);
}

TEST(Journey, AWalkIsSmoothAndNeverCutsACorner) {
  const Occupancy space(tests::wallsAround(tests::hairpin()), 0.1);
  for (unsigned seed = 0; seed < 30; ++seed) {
    std::mt19937 random(seed);
    // Some pass the wall's end by a hand's breadth.
    const auto corner = [&](double y, double side) {
      return Vector(Vector(10.1, y, 1.6) +
                    randomIn({Vector::Zero(), Vector(1, side, 0)}, random) * (seed % 2));
    };
    const Camera from{.eye = {1, 1.85, 1.6}, .headingRadians = static_cast<double>(seed)};
    const Camera to = Camera{.eye = {2, 2.55, 1.6}}.lookingAt({2, 4.4, 1});
    const Journey journey({from,
                           {corner(1.85, -0.5), corner(2.55, 0.5), to.eye},
                           to,
                           false,
                           std::bind_front(&Occupancy::isClear, &space)});

    constexpr double frameSeconds = 1.0 / 60;
    Camera before = journey.at(0);
    EXPECT_TRUE(before.eye.isApprox(from.eye) && before.forward().isApprox(from.forward()));
    for (int frame = 1; frame * frameSeconds < journey.seconds() + 0.1; ++frame) {
      const Camera now = journey.at(frame * frameSeconds);
      ASSERT_TRUE(space.isClear(before.eye, now.eye)) << seed << " at " << now.eye.transpose();
      EXPECT_LT((now.eye - before.eye).norm() / frameSeconds, frame < 4 ? 0.2 : 2) << seed;
      EXPECT_LT((now.forward() - before.forward()).norm() / frameSeconds, 3) << seed;
      before = now;
    }
    EXPECT_TRUE(before.eye == to.eye && before.forward().isApprox(to.forward()));
  }
}

TEST(Journey, AFlightGoesRoundAStatue) {
  const Journey journey(Camera{.eye = {0, -2, 0}}.lookingAt(Vector::Zero()),
                        Camera{.eye = {0.1, 2, 0}}.lookingAt(Vector::Zero()));
  for (int step = 0; step <= 50; ++step) EXPECT_GT(journey.at(journey.seconds() * step / 50).eye.norm(), 1.9);
}

}  // namespace
}  // namespace lucerna::cloud
