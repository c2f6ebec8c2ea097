#include "plugins/retrieval/view_sphere.h"

#include <algorithm>

namespace lucerna::retrieval {
namespace {

void subdivide(const Triangle& face, int times, std::vector<Point>& vertices) {
  if (times == 0) {
    for (const Point& corner : face) {
      if (std::ranges::none_of(vertices, [&](const Point& known) { return known.isApprox(corner); })) {
        vertices.insert(vertices.end(), {corner, -corner});
      }
    }
    return;
  }
  const auto [a, b, c] = face;
  const Point ab = (a + b).normalized();
  const Point bc = (b + c).normalized();
  const Point ca = (c + a).normalized();
  for (const Triangle& part : {Triangle{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}}) {
    subdivide(part, times - 1, vertices);
  }
}

}  // namespace

const std::array<Point, viewCount>& viewDirections() {
  static const auto directions = [] {
    std::vector<Point> vertices;
    for (const float x : {1.0F, -1.0F}) {
      for (const float y : {1.0F, -1.0F})
        subdivide({Point(x, 0, 0), Point(0, y, 0), Point(0, 0, 1)}, 2, vertices);
    }
    std::array<Point, viewCount> all;
    std::ranges::copy_n(vertices.begin(), viewCount, all.begin());
    return all;
  }();
  return directions;
}

const std::array<Eigen::Matrix3f, poseCount>& poses() {
  static const auto turns = [] {
    const std::array<Point, 6> axes{Point::UnitX(),  Point::UnitY(),  Point::UnitZ(),
                                    -Point::UnitX(), -Point::UnitY(), -Point::UnitZ()};
    std::array<Eigen::Matrix3f, poseCount> all;
    std::size_t pose = 0;
    for (const Point& x : axes) {
      for (const Point& y : axes) {
        if (x.dot(y) == 0) all[pose++] << x, y, x.cross(y);
      }
    }
    return all;
  }();
  return turns;
}

const Permutations& permutations() {
  static const auto table = [] {
    const auto& directions = viewDirections();
    Permutations all{};
    for (int pose = 0; pose < poseCount; ++pose) {
      for (int view = 0; view < viewCount; ++view) {
        const Point turned = poses()[pose] * directions[view];
        const auto* nearest =
            std::ranges::max_element(directions, {}, [&](const Point& d) { return d.dot(turned); });
        all[pose][view] = static_cast<std::uint8_t>(nearest - directions.begin());
      }
    }
    return all;
  }();
  return table;
}

}  // namespace lucerna::retrieval
