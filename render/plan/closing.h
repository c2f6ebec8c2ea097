#pragma once

#include <Eigen/Core>

namespace lucerna::render {

/// Replaces each value of a picture by the one that `choose` prefers within a square that reaches `radius`
/// pixels from it. Values that near to the picture's edge come out wrong.
template <class Array>
void spreadOverSquare(Array& values, Eigen::Index width, int radius, auto choose) {
  Array next = values;
  for (const Eigen::Index stride : {Eigen::Index{1}, width}) {
    for (int reach = 0; reach < radius;) {
      const int step = std::min(2 * reach + 1, radius - reach);
      const Eigen::Index shift = step * stride;
      const Eigen::Index count = values.size() - 2 * shift;
      next.segment(shift, count) =
          choose(choose(values.head(count), values.tail(count)), values.segment(shift, count));
      values.swap(next);
      reach += step;
    }
  }
}

}  // namespace lucerna::render
