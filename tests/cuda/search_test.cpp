#include <gmock/gmock.h>

#include <map>
#include <random>

#include "cuda/kernels/normals.h"
#include "cuda/kernels/voxels.h"
#include "cuda/on_device.h"
#include "tests/support/on_each_device.h"

namespace lucerna::cuda {
namespace {

using Positions = std::vector<StoredPosition>;

/// Clumps of every size and shape: sheets, lines, piles of one point, and strays across the whole range.
Positions randomPositions(std::mt19937& random, std::size_t count) {
  const auto below = [&](std::int64_t limit) { return static_cast<std::int32_t>(random() % limit); };
  const std::int32_t range = 1 << (4 + below(27));
  Positions positions;
  while (positions.size() < count) {
    const StoredPosition corner{below(range), below(range), below(range)};
    const auto side = [&] { return below(4) == 0 ? 1 : 1 + (range >> below(16)); };
    const StoredPosition sides{side(), side(), side()};
    for (int left = 1 + below(1 << below(12)); left > 0 && positions.size() < count; --left) {
      positions.push_back({corner.x + below(sides.x), corner.y + below(sides.y), corner.z + below(sides.z)});
    }
  }
  return positions;
}

std::vector<float> sortedDistances(StoredPosition query, const Positions& targets, std::size_t count) {
  std::vector<float> squared(targets.size());
  std::ranges::transform(targets, squared.begin(),
                         [&](StoredPosition target) { return Offset::between(query, target).squared(); });
  std::ranges::partial_sort(squared,
                            squared.begin() + static_cast<std::ptrdiff_t>(std::min(count, squared.size())));
  squared.resize(count, anyDistance);
  return squared;
}

class Searching : public tests::OnEachDevice {
protected:
  static std::vector<float> measured(const Positions& queries, const Positions& targets,
                                     Start start = fromAfar) {
    const Buffer<float> squared(device(), queries.size());
    const PointTree from = treeOf(device(), queries);
    const PointTree to = treeOf(device(), targets);
    dispatch(device(),
             [&](auto on) { measureToNearest(on, {{{from.view.points, to.view, squared.data()}}}, start); });
    return download(device(), squared.span());
  }
};

TEST_P(Searching, FindsTheNearestAsBruteForceDoes) {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    Positions targets = randomPositions(random, 2 + random() % (2 << round % 13));
    const auto half = targets.begin() + static_cast<std::ptrdiff_t>(targets.size() / 2);
    std::ranges::shuffle(targets, random);
    const Positions queries =
        round % 2 == 0 ? Positions(half, targets.end()) : randomPositions(random, 1 + random() % 1500);
    targets.erase(half, targets.end());
    std::vector<float> expected;
    expected.reserve(queries.size());
    for (const StoredPosition query : queries) expected.push_back(sortedDistances(query, targets, 1)[0]);
    ASSERT_EQ(measured(queries, targets), expected) << round;
    ASSERT_EQ(measured(queries, targets, {anyDistance, true}), expected) << round;

    const float within = expected[0];
    const Buffer<Nearest> buffer(device(), queries.size());
    const PointTree from = treeOf(device(), queries);
    const PointTree to = treeOf(device(), targets);
    dispatch(device(), [&](auto on) { findNearest(on, from.view.points, to.view, within, buffer.data()); });
    const std::vector<Nearest> found = download(device(), buffer.span());
    for (std::size_t index = 0; index < queries.size(); ++index) {
      ASSERT_EQ(found[index].index != Nearest::none, expected[index] < within) << round;
      if (expected[index] >= within) continue;
      ASSERT_EQ(Offset::between(queries[index], targets[found[index].index]).squared(), expected[index])
          << round;
    }
  }
}

TEST_P(Searching, ServesQueriesThatLieFarApartInALargeCrowdedTree) {
  std::mt19937 random(2);
  const auto within = [&](int side) { return static_cast<std::int32_t>(random() % side); };
  Positions targets(300'000);
  for (StoredPosition& target : targets) target = {within(100'000), within(100'000), within(50)};
  targets.back() = {2'000'000'000, 0, 0};
  Positions queries(100);
  for (StoredPosition& query : queries) query = {within(100'000), within(100'000), within(500)};
  const std::vector<float> found = measured(queries, targets);
  for (std::size_t index = 0; index < queries.size(); ++index)
    ASSERT_EQ(found[index], sortedDistances(queries[index], targets, 1)[0]);
  EXPECT_THAT(measured(targets, targets), testing::Each(0));
  EXPECT_THAT(measured(queries, {}), testing::Each(anyDistance));
}

TEST_P(Searching, FindsSeveralNeighboursAsBruteForceDoes) {
  std::mt19937 random(3);
  for (int round = 0; round < 24; ++round) {
    const Positions positions = randomPositions(random, 1 + random() % (2 << round % 12));
    const Buffer<Neighbours> buffer(device(), positions.size());
    const PointTree tree = treeOf(device(), positions);
    dispatch(device(), [&](auto on) { findNeighbours(on, tree.view, buffer.data()); });
    const std::vector<Neighbours> found = download(device(), buffer.span());
    for (std::size_t index = 0; index < positions.size(); ++index) {
      std::vector<float> squared;
      for (const Nearest neighbour : found[index].each) {
        squared.push_back(neighbour.index == Nearest::none
                              ? anyDistance
                              : Offset::between(positions[index], positions[neighbour.index]).squared());
        ASSERT_EQ(neighbour.squaredSteps, squared.back());
      }
      ASSERT_EQ(squared, sortedDistances(positions[index], positions, Neighbours::count)) << round;
    }
  }
}

TEST_P(Searching, FitsNormalsThatPointOutOfASphere) {
  std::mt19937 random(4);
  std::normal_distribution<float> normal;
  constexpr StoredPosition centre{5'000'000, 5'000'000, 5'000'000};
  Positions positions(20'000);
  for (StoredPosition& position : positions) {
    const Offset way{normal(random), normal(random), normal(random)};
    const auto along = [&](float value) {
      return centre.x + static_cast<std::int32_t>(1e6F * value / std::sqrt(way.squared()));
    };
    position = {along(way.x), along(way.y), along(way.z)};
  }
  const Buffer<StoredPosition> uploaded(device(), positions);
  const PointTree tree = treeOf(device(), positions);
  const Buffer<Neighbours> neighbours(device(), positions.size());
  const Buffer<Normal> normals(device(), 2 * positions.size());
  dispatch(device(), [&](auto on) {
    findNeighbours(on, tree.view, neighbours.data());
    normalsOfNeighbours(on, uploaded.span(), neighbours.data(), normals.data());
    normalsWithin(on, tree.view.points, tree.view, 1e5F, normals.data() + positions.size());
  });
  const std::vector<Normal> found = download(device(), normals.span());
  for (std::size_t index = 0; index < found.size(); ++index) {
    const float along = Offset::between(centre, positions[index % positions.size()])
                            .dot({found[index].x, found[index].y, found[index].z});
    ASSERT_NEAR(std::abs(along), 1e6, 4e3) << index;
  }
}

TEST_P(Searching, NumbersVoxelsByTheirFirstPoints) {
  std::mt19937 random(5);
  for (int bits = 0; bits < 24; bits += 2) {
    const Positions positions = randomPositions(random, 5000);
    const Buffer<StoredPosition> uploaded(device(), positions);
    const Voxels voxels = dispatch(device(), [&](auto on) { return voxelsOf(on, uploaded.span(), bits); });
    const std::vector<std::uint32_t> found = download(device(), voxels.ofPoint.span());
    const Positions centres = download(device(), voxels.centres.span());
    std::map<std::array<int, 3>, std::size_t> numbers;
    for (std::size_t index = 0; index < positions.size(); ++index) {
      const auto cubeOf = [bits](StoredPosition p) {
        return std::array{p.x >> bits, p.y >> bits, p.z >> bits};
      };
      ASSERT_EQ(found[index], numbers.try_emplace(cubeOf(positions[index]), numbers.size()).first->second);
      ASSERT_EQ(cubeOf(centres[found[index]]), cubeOf(positions[index]));
    }
    EXPECT_EQ(centres.size(), numbers.size());
  }
}

RUN_ON_EACH_DEVICE(Searching);

}  // namespace
}  // namespace lucerna::cuda
