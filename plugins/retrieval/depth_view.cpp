#include "plugins/retrieval/depth_view.h"

#include <algorithm>

#include "cuda/executor.h"

namespace lucerna::retrieval {
namespace {

/// The first pixel whose centre is at or past a coordinate.
int pixelFrom(float coordinate, int side) {
  return static_cast<int>(std::ceil(std::clamp(coordinate, 0.0F, static_cast<float>(side))));
}

/// Where an edge crosses a row.
Point crossing(const Point& upper, const Point& lower, float y) {
  return upper + (lower - upper) * ((y - upper.y()) / (lower.y() - upper.y()));
}

void fillRow(DepthView& view, int row, const Point& left, const Point& right) {
  const int end = pixelFrom(right.x(), view.side);
  float* front = &view.front[static_cast<std::size_t>(row) * view.side];
  float* back = &view.back[static_cast<std::size_t>(row) * view.side];
  const float x = left.x();
  const float z = left.z();
  const float slope = (right.z() - z) / std::max(right.x() - x, 1e-6F);
#pragma GCC ivdep
  for (int column = pixelFrom(x, view.side); column < end; ++column) {
    const float depth = z + slope * (static_cast<float>(column) - x);
    const float nearest = front[column];
    const float farthest = back[column];
    front[column] = depth > nearest ? depth : nearest;
    back[column] = depth < farthest ? depth : farthest;
  }
}

/// The corners are in pixels, whose centres are whole numbers.
void fill(DepthView& view, Point top, Point middle, Point foot) {
  if (middle.y() < top.y()) top.swap(middle);
  if (foot.y() < middle.y()) middle.swap(foot);
  if (middle.y() < top.y()) top.swap(middle);
  const int end = pixelFrom(foot.y(), view.side);
  for (int row = pixelFrom(top.y(), view.side); row < end; ++row) {
    const auto y = static_cast<float>(row);
    const Point one = crossing(top, foot, y);
    const Point other = y < middle.y() ? crossing(top, middle, y) : crossing(middle, foot, y);
    const bool isLeft = one.x() < other.x();
    fillRow(view, row, isLeft ? one : other, isLeft ? other : one);
  }
}

}  // namespace

DepthView::DepthView(const Surface& surface, const Eigen::Matrix3f& toView, int pixelsASide)
    : side(pixelsASide), front(static_cast<std::size_t>(side) * side, -none), back(front.size(), none) {
  const float half = static_cast<float>(side) / 2;
  const Eigen::Matrix3f toPixels = Point(half, -half, 1).asDiagonal() * toView;
  const Point centre(half - 0.5F, half - 0.5F, 0);
  cuda::vectorised([&] {
    for (const auto& [a, b, c] : surface)
      fill(*this, toPixels * a + centre, toPixels * b + centre, toPixels * c + centre);
  });
}

std::size_t DepthView::coveredPixels() const {
  return front.size() - std::ranges::count(back, none);
}

}  // namespace lucerna::retrieval
