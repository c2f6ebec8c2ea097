#include <gmock/gmock.h>

#include <numeric>
#include <random>

#include "annotations/guidance/floors.h"
#include "annotations/guidance/graph_edits.h"
#include "annotations/guidance/shortest_order.h"
#include "annotations/guidance/signs.h"

namespace lucerna::annotations {
namespace {

using Node = Network::Node;

/// With cycles, separate parts, repeated links and points in one place.
LineGraph randomLines(std::mt19937& random) {
  LineGraph lines;
  lines.points.resize(1 + random() % 30);
  for (Vector& point : lines.points)
    point = Eigen::Vector3<std::size_t>(random() % 9, random() % 9, random() % 2).cast<double>();
  lines.edges.resize(random() % 45);
  for (auto& edge : lines.edges) edge = {random() % lines.points.size(), random() % lines.points.size()};
  return lines;
}

/// After Floyd and Warshall.
Eigen::MatrixXd allDistances(const LineGraph& lines) {
  Eigen::MatrixXd metres =
      Eigen::MatrixXd::Constant(std::ssize(lines.points), std::ssize(lines.points), HUGE_VAL);
  metres.diagonal().setZero();
  for (const auto& [a, b] : lines.edges)
    metres.coeffRef(static_cast<int>(a), static_cast<int>(b)) = (lines.points[a] - lines.points[b]).norm();
  metres = metres.cwiseMin(metres.transpose()).eval();
  for (Eigen::Index via = 0; via < metres.rows(); ++via) {
    for (Eigen::Index to = 0; to < metres.rows(); ++to)
      metres.col(to) = metres.col(to).array().min(metres.col(via).array() + metres(via, to)).eval();
  }
  return metres;
}

TEST(Routes, AreTheShortestThereAre) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    const LineGraph lines = randomLines(random);
    const Network network(waypointsOf(lines), {});
    const Eigen::MatrixXd truth = allDistances(lines);
    const auto start = static_cast<Node>(random() % network.size());
    const Network::Paths paths = network.pathsFrom(start);
    for (Node end = 0; end < network.size(); ++end) {
      const std::vector<Node> route = paths.to(end);
      ASSERT_EQ(route.empty(), std::isinf(truth(start, end))) << seed;
      EXPECT_TRUE(route.empty() || network.isInMainPart(start) == network.isInMainPart(end)) << seed;
      if (route.empty()) continue;
      double walked = 0;
      for (std::size_t step = 1; step < route.size(); ++step) {
        EXPECT_THAT(network.neighbours(route[step - 1]), testing::Contains(route[step])) << seed;
        walked += (lines.points[route[step]] - lines.points[route[step - 1]]).norm();
      }
      EXPECT_NEAR(walked, truth(start, end), 1e-9) << seed;
      EXPECT_NEAR(paths.metres[end], walked, 1e-9) << seed;
      EXPECT_EQ(paths.firstStep[end], route[std::min<std::size_t>(1, route.size() - 1)]) << seed;
    }
    const double parts = truth.array().isFinite().cast<double>().rowwise().sum().inverse().sum();
    EXPECT_NEAR(static_cast<double>(network.partCount()), parts, 1e-6) << seed;
  }
}

TEST(Signs, ListTheNearestOfEachPriorityAndThenTheNearest) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    const LineGraph lines = randomLines(random);
    const Network network(waypointsOf(lines), {});
    std::vector<Destination> all(random() % 60);
    for (Destination& one : all)
      one = {AnnotationId::random(), Priority(1 + random() % 3),
             static_cast<Node>(random() % network.size())};
    const auto crossing = static_cast<Node>(random() % network.size());
    const Network::Paths paths = network.pathsFrom(crossing);
    std::ranges::sort(all, {},
                      [&](const Destination& one) { return std::pair(paths.metres[one.node], one.id); });
    const std::size_t room = 3 + random() % 4;

    const std::vector<Sign> signs = signsAt(network, crossing, all, room);
    ASSERT_EQ(signs.size(), network.neighbours(crossing).size());
    for (const Sign& sign : signs) {
      std::vector<Destination> along;
      std::ranges::copy_if(all, std::back_inserter(along), [&](const Destination& one) {
        return paths.to(one.node).size() > 1 && paths.to(one.node)[1] == sign.way;
      });
      for (const Priority priority : {Priority::Low, Priority::Medium, Priority::High}) {
        const auto first = std::ranges::find_if(
            along.begin(), along.end(), [&](const Destination& one) { return one.priority == priority; });
        if (first != along.end()) std::rotate(along.begin(), first, first + 1);
      }
      std::vector<Sign::Entry> wanted;
      for (const Destination& one : along) {
        if (wanted.size() < room) wanted.push_back({one.id, paths.metres[one.node]});
      }
      EXPECT_EQ(sign.entries, wanted) << seed;
    }
  }
}

TEST(Corridors, EndAtCrossingsAndDeadEndsAndAfterARound) {
  const std::vector<Vector> points(8, Vector::Zero());
  const Network network(waypointsOf({points, {{0, 1}, {1, 2}, {2, 3}, {2, 4}, {5, 6}, {6, 7}, {7, 5}}}), {});
  EXPECT_EQ(network.corridor(0, 1), (std::vector<Node>{1, 2}));
  EXPECT_EQ(network.corridor(2, 1), (std::vector<Node>{1, 0}));
  EXPECT_EQ(network.corridor(5, 6), (std::vector<Node>{6, 7, 5}));
}

TEST(Floors, AreWhereTheGraphRunsLevelAndNotOnStairsOrLandings) {
  const LineGraph lines{{{0, 0, 0}, {20, 0, 0.2}, {24, 0, 2}, {25, 0, 2}, {29, 0, 4}, {50, 0, 4}},
                        {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}}};
  EXPECT_THAT(floorHeights(lines), testing::ElementsAre(testing::DoubleNear(0.1, 1e-9), 4));
}

TEST(ShortestOrder, IsThatOfBruteForceAndForManyStopsWalksALineStraight) {
  const auto length = [](const Eigen::MatrixXd& metres, const auto& order) {
    double sum = 0;
    for (std::size_t at = 1; at < order.size(); ++at)
      sum += metres.coeff(static_cast<int>(order[at - 1]), static_cast<int>(order[at]));
    return sum;
  };
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    const bool many = seed % 6 == 0;
    const int count = many ? 60 : 1 + static_cast<int>(seed % 8);
    Eigen::Matrix2Xd places(2, count);
    for (auto place : places.colwise())
      place << static_cast<double>(random() % 100), static_cast<double>(many ? 0 : random() % 100);
    if (many) places.col(0).setZero();
    const Eigen::MatrixXd metres = Eigen::MatrixXd::NullaryExpr(
        count, count, [&](Eigen::Index a, Eigen::Index b) { return (places.col(a) - places.col(b)).norm(); });

    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    const std::vector<std::size_t> found = shortestOrder(metres);
    ASSERT_THAT(found, testing::UnorderedElementsAreArray(order));
    EXPECT_EQ(found.front(), 0);
    double best = many ? places.maxCoeff() : length(metres, order);
    while (!many && std::next_permutation(order.begin() + 1, order.end()))
      best = std::min(best, length(metres, order));
    EXPECT_NEAR(length(metres, found), best, 1e-6) << seed;
  }
}

TEST(GraphChanges, TwoCuratorsLinksToOneWaypointAreBothKept) {
  const Waypoint a;
  const Waypoint b;
  const Waypoint hub{.links = {a.id}};
  const auto linked = applied(linkToggled(hub, b).waypoints.front(), hub).value;
  const Outcome<Waypoint> parted = applied(linkToggled(hub, a).waypoints.front(), linked);
  EXPECT_EQ(parted.value->links, std::vector{b.id});
  EXPECT_FALSE(parted.conflict);
}

TEST(TourChanges, StopsMergeOneByOneAndTwoTextsConflict) {
  const Tour base{.title = "Frescoes", .stops = {{.title = "a"}, {.title = "b"}}};
  Tour mine = base;
  mine.stops[0].text = "mine";
  Tour theirs = base;
  theirs.stops.push_back({.title = "c"});
  const Outcome<Tour> both = applied({base, mine}, theirs);
  EXPECT_EQ(both.value->stops, (std::vector{mine.stops[0], base.stops[1], theirs.stops[2]}));
  EXPECT_FALSE(both.conflict);
  theirs.stops[0].text = "theirs";
  EXPECT_TRUE(applied({base, mine}, theirs).conflict);
}

}  // namespace
}  // namespace lucerna::annotations
