#include <nlohmann/json.hpp>

#include <fstream>
#include <random>

#include "mesh/load_mesh.h"
#include "tests/plugins/rotation_run.h"
#include "tests/plugins/tool_test.h"
#include "tests/support/made_meshes.h"
#include "tests/support/sample_data.h"

namespace lucerna::plugins {
namespace {

using Corners = std::array<Vector, 3>;

Mesh meshOf(const std::vector<Corners>& triangles) {
  Mesh mesh;
  for (const Corners& corners : triangles) mesh.add({{corners.begin(), corners.end()}, {{0, 1, 2}}});
  return mesh;
}

/// The distance of two convex hulls is that of the origin from the hull of their differences. Its nearest
/// point lies within one, two or three of those, unless the origin is inside: then no plane through that
/// point parts them.
double hullDistance(std::span<const Vector> a, std::span<const Vector> b) {
  std::vector<Vector> points;
  for (const Vector& p : a)
    std::ranges::transform(b, std::back_inserter(points), [&](const Vector& q) -> Vector { return p - q; });
  Vector nearest = points[0];
  const auto consider = [&](const Vector& point) {
    nearest = point.norm() < nearest.norm() ? point : nearest;
  };
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = i + 1; j < points.size(); ++j) {
      const Vector u = points[j] - points[i];
      consider(points[i] + u * std::clamp(-points[i].dot(u) / u.squaredNorm(), 0.0, 1.0));
      for (std::size_t k = j + 1; k < points.size(); ++k) {
        const Vector v = points[k] - points[i];
        const Vector n = u.cross(v);
        const double s = v.cross(points[i]).dot(n) / n.squaredNorm();
        const double t = points[i].cross(u).dot(n) / n.squaredNorm();
        if (s >= 0 && t >= 0 && s + t <= 1) consider(points[i] + s * u + t * v);
      }
    }
  }
  return std::ranges::all_of(points, [&](const Vector& point) { return point.dot(nearest) > 0; })
             ? nearest.norm()
             : 0;
}

class Rotation : public ToolTest {
protected:
  Vector scattered(double size) {
    std::uniform_real_distribution<double> within(-size, size);
    return Vector::NullaryExpr([&] { return within(random); });
  }

  std::vector<Corners> soup(std::size_t count) {
    std::vector<Corners> triangles(count);
    for (Corners& corners : triangles) {
      const Vector middle = pivot + scattered(1);
      for (Vector& corner : corners) corner = middle + scattered(0.45);
    }
    return triangles;
  }

  /// As in the paper, each part against each in each cell.
  template <class Part>
  void expectBruteForce(const std::vector<Corners>& body, const std::vector<Part>& obstacle,
                        RotationRun asked, double range) {
    const auto plain = asked.on(device());
    asked.measures = true;
    const auto measured = asked.on(device());
    EXPECT_EQ(plain.colliding, measured.colliding);
    const RotationGrid grid{asked.side};
    for (std::uint32_t cell = 0; cell < grid.cells(); ++cell) {
      double distance = 1e9;
      for (Corners corners : body) {
        for (Vector& corner : corners) corner = pivot + grid.rotationOf(cell) * (corner - pivot);
        for (const Part& part : obstacle) distance = std::min(distance, hullDistance(corners, part));
      }
      const double margin = asked.margin.value_or(0);
      if (distance != 0 && std::abs(distance - margin) < 1e-5) continue;
      ASSERT_EQ(plain.colliding[cell], distance <= margin) << cell;
      if (distance > margin && distance < range) {
        ASSERT_NEAR(measured.clearances[cell], distance, 1e-5) << cell;
      }
    }
    EXPECT_GT(plain.template figure<std::int64_t>("colliding"), 0);
    EXPECT_GT(plain.template figure<std::int64_t>("free"), 0);
    EXPECT_EQ(plain.template figure<std::int64_t>("free"), std::ranges::count(plain.colliding, 0));
  }

  /// As they stand.
  bool meet(const Corners& a, const Corners& b) {
    const auto outcome =
        RotationRun{inputMesh(meshOf({a})), inputMesh(meshOf({b})), Vector(0.3, 0.2, 0.1), 2}.on(device());
    return outcome.colliding[RotationGrid{2}.cellNear(Vector::Zero())] != 0;
  }

  std::mt19937 random{7};
  const Vector pivot{691'000, 4'500'000, 30};
};

TEST_P(Rotation, AgreesWithBruteForce) {
  for (const int side : {5, 6, 8}) {
    const std::vector<Corners> body = soup(9);
    const std::vector<Corners> obstacle = soup(11);
    expectBruteForce(body, obstacle,
                     {inputMesh(meshOf(body)), inputMesh(meshOf(obstacle)), pivot, side,
                      side == 6 ? OptionalMetres(0.03) : std::nullopt},
                     1e9);
  }
}

TEST_P(Rotation, AgreesWithBruteForceInAScan) {
  const std::vector<Corners> body = soup(6);
  std::vector<Vector> points(600);
  std::ranges::generate(points, [&] { return Vector(pivot + scattered(3)); });
  const InputScan scan = built(held(points, pivot));
  std::vector<std::array<Vector, 1>> parts;
  std::ranges::transform(pointsOf(scan), std::back_inserter(parts),
                         [](const Vector& point) { return std::array{point}; });
  expectBruteForce(body, parts, {inputMesh(meshOf(body)), scan, pivot, 8, 0.08}, 0.4);
}

TEST_P(Rotation, TellsCoplanarTouchingAndDegenerateTriangles) {
  const Corners flat{{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}}};
  const Corners line{{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}};
  const Vector up = Vector::UnitZ();
  const std::vector<std::tuple<Corners, Corners, Vector>> touching{
      {flat, {{{0.2, 0.2, 0}, {0.6, 0.2, 0}, {0.2, 0.6, 0}}}, up},
      {flat, {{{-1, 1, 0}, {3, 0.9, 0}, {3, 1.1, 0}}}, up},
      {flat, {{{1, 1, 0}, {3, 2, 0}, {2, 3, 0}}}, {1, 1, 0}},
      {flat, {{{0.5, 0.5, 0}, {0, 0, 1}, {1, 0, 1}}}, up},
      {flat, {{{1, 0, -1}, {1, 0, 1}, {1, -1, 0}}}, {0, -1, 0}},
      {flat, {{{0.5, 0.5, 0}, {0.5, 0.5, 0}, {0.5, 0.5, 0}}}, up},
      {flat, {{{0.01, 0.5, -1}, {0.01, 0.5, 1}, {0.01, 0.5, 0.5}}}, {-20, 0, 0}},
      {flat, {{{-1e5, -1e5, 0}, {1e5, -1e5, 0}, {0, 1e5, 0}}}, up},
      {line, {{{2, 0, 0}, {3, 0, 0}, {4, 0, 0}}}, {1, 0, 0}},
      {line, {{{1, -1, 0}, {1, 1, 0}, {1, 1, 0}}}, up}};
  for (auto [a, b, away] : touching) {
    EXPECT_TRUE(meet(a, b)) << b[0].transpose();
    for (Vector& corner : b) corner += away * 1e-3;
    EXPECT_FALSE(meet(a, b)) << b[0].transpose();
  }
}

TEST_P(Rotation, AgreesWithTheCountsOfFcl) {
  SKIP_WITHOUT_SAMPLE_DATA();
  const auto expected = nlohmann::json::parse(std::ifstream(tests::sampleData() / "expected.json"));
  for (const auto& sample : expected["rotation_space"]) {
    const auto load = [&](const char* key) {
      return inputMesh(mesh::loadMesh(tests::sampleData() / sample[key].get<std::string>()));
    };
    const RotationRun asked{load("body"), load("obstacle"),
                            Vector(sample["pivot"].get<std::array<double, 3>>().data()),
                            sample["resolution"]};
    const auto outcome = asked.on(device());
    EXPECT_NEAR(figure(outcome.result, "colliding"), sample["colliding"],
                1e-4 * RotationGrid{asked.side}.cells());
    EXPECT_TRUE(outcome.colliding == asked.on(cuda::Device::choose(cuda::DeviceChoice::Cpu)).colliding);
  }
}

TEST_P(Rotation, SaysWhenNothingIsInReach) {
  Mesh far;
  far.add(tests::boxMesh({1, 1, 1}), Transform(Eigen::Translation3d(50, 0, 0)));
  const auto outcome = RotationRun{inputMesh(tests::boxMesh({1, 1, 1})), inputMesh(far), {}, 3}.on(device());
  EXPECT_EQ(figure(outcome.result, "free"), 27);
  EXPECT_THAT(outcome.result.remarks, testing::Contains(testing::HasSubstr("Check the pivot")));
}

RUN_ON_EACH_DEVICE(Rotation);

TEST(RotationGrid, RegionsHoldJustTheCellsThatAPathJoins) {
  std::mt19937 random(3);
  Progress progress;
  for (const int side : {1, 2, 5, 6, 8}) {
    const RotationGrid grid{side};
    std::vector<std::uint8_t> blocked(grid.cells());
    std::ranges::generate(blocked, [&] { return random() % 4 != 0; });
    const FreeRegions regions(grid, blocked);
    EXPECT_TRUE(std::ranges::is_sorted(regions.sizes(), std::greater()));
    for (std::uint32_t from = 0; from < grid.cells(); ++from) {
      EXPECT_TRUE(side % 2 == 1 || grid.rotationOf(from).isApprox(grid.rotationOf(grid.twinOf(from))));
      if (blocked[from] != 0) continue;
      std::int64_t reached = 0;
      for (std::uint32_t to = 0; to < grid.cells(); ++to) {
        const std::vector<std::uint32_t> path = freePath(grid, blocked, from, to, progress);
        ASSERT_EQ(!path.empty(), regions.regionOf(from) == regions.regionOf(to));
        reached += path.empty() ? 0 : 1;
        for (std::size_t i = 1; i < path.size(); ++i) {
          ASSERT_EQ(blocked[path[i]], 0);
          const Eigen::AngleAxisd step(grid.rotationOf(path[i]) * grid.rotationOf(path[i - 1]).transpose());
          ASSERT_LE(step.angle() * side, (side % 2 == 0 ? 2.001 : 3.001) * std::numbers::pi);
        }
      }
      EXPECT_EQ(reached, regions.sizes()[regions.regionOf(from)]);
    }
  }
}

}  // namespace
}  // namespace lucerna::plugins
