#pragma once

#include <array>
#include <cmath>

#include "cuda/pack.h"

// Squared distances between triangles, segments and points. They have no branches, so that they become
// vectors. Two triangles meet if an edge pierces a face, or if the distance of two edges, or of a corner from
// a face, is within a tolerance. Coplanar, touching and degenerate triangles therefore need no cases of their
// own.
namespace lucerna::rotation {

struct Point {
  float x;
  float y;
  float z;
};

using Axes = std::array<Point, 3>;

struct Triangle {
  std::array<Point, 3> corners;
  Point normal;  ///< Of unit length, or zero for a triangle so thin that its edges are all there is to it.
};

inline constexpr float farAway = 1e30F;

LUCERNA_PORTABLE inline float least(float a, float b) {
  return a < b ? a : b;
}
LUCERNA_PORTABLE inline float most(float a, float b) {
  return a > b ? a : b;
}
LUCERNA_PORTABLE inline float squared(float value) {
  return value * value;
}

/// A quotient, kept from 0 to 1. The divisor is not negative.
LUCERNA_PORTABLE inline float share(float part, float whole) {
  return least(most(part / (whole + 1 / farAway), 0), 1);
}

LUCERNA_PORTABLE inline Point operator-(Point a, Point b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

LUCERNA_PORTABLE inline float dot(Point a, Point b) {
  return fmaf(a.x, b.x, fmaf(a.y, b.y, a.z * b.z));
}

LUCERNA_PORTABLE inline Point cross(Point a, Point b) {
  return {fmaf(a.y, b.z, -a.z * b.y), fmaf(a.z, b.x, -a.x * b.z), fmaf(a.x, b.y, -a.y * b.x)};
}

LUCERNA_PORTABLE inline Point along(Point start, Point way, float times) {
  return {fmaf(way.x, times, start.x), fmaf(way.y, times, start.y), fmaf(way.z, times, start.z)};
}

LUCERNA_PORTABLE inline Point times(const Axes& rows, Point point) {
  return {dot(rows[0], point), dot(rows[1], point), dot(rows[2], point)};
}

LUCERNA_PORTABLE inline Triangle times(const Axes& rows, const Triangle& triangle) {
  const auto& [a, b, c] = triangle.corners;
  return {{times(rows, a), times(rows, b), times(rows, c)}, times(rows, triangle.normal)};
}

/// Above the face's plane.
LUCERNA_PORTABLE inline float heightOf(Point point, const Triangle& face) {
  return dot(point - face.corners[0], face.normal);
}

/// Seen along the normal, and strictly.
LUCERNA_PORTABLE inline bool isOver(Point point, const Triangle& face) {
  const auto inward = [&](Point from, Point to) { return dot(point - from, cross(face.normal, to - from)); };
  const auto& corners = face.corners;
  return least(least(inward(corners[0], corners[1]), inward(corners[1], corners[2])),
               inward(corners[2], corners[0])) > 0;
}

LUCERNA_PORTABLE inline float toTriangle(Point point, const Triangle& face) {
  const float height = squared(heightOf(point, face));
  float nearest = isOver(point, face) ? height : farAway;
  LUCERNA_UNROLL
  for (int i = 0; i < 3; ++i) {
    const Point edge = face.corners[(i + 1) % 3] - face.corners[i];
    const Point start = face.corners[i] - point;
    const Point gap = along(start, edge, share(-dot(start, edge), dot(edge, edge)));
    nearest = least(nearest, dot(gap, gap));
  }
  return nearest;
}

/// How far one triangle is from the plane of another, not squared. It is negative if it crosses that.
LUCERNA_PORTABLE inline float offPlane(const Triangle& one, const Triangle& face) {
  const float a = heightOf(one.corners[0], face);
  const float b = heightOf(one.corners[1], face);
  const float c = heightOf(one.corners[2], face);
  return most(least(least(a, b), c), -most(most(a, b), c));
}

/// 0 if an edge of `one` pierces the face, or else from its nearest corner that is over the face. A corner
/// whose edge crosses the plane is passed over, since that edge comes nearer.
LUCERNA_PORTABLE inline float toFace(const Triangle& one, const Triangle& face) {
  float nearest = farAway;
  LUCERNA_UNROLL
  for (int i = 0; i < 3; ++i) {
    const Point from = one.corners[i];
    const Point to = one.corners[(i + 1) % 3];
    const float start = heightOf(from, face);
    const float end = heightOf(to, face);
    const float crosses = start * end < 0 ? 1.F : 0.F;
    const Point point = along(from, to - from, crosses * share(std::abs(start), std::abs(start - end)));
    const float height = squared(start) * (1 - crosses);
    nearest = least(nearest, isOver(point, face) ? height : farAway);
  }
  return nearest;
}

/// The first guess is by cross products, which stay precise for edges that are nearly parallel.
LUCERNA_PORTABLE inline float betweenEdges(const Triangle& a, const Triangle& b) {
  float nearest = farAway;
  LUCERNA_UNROLL
  for (int pair = 0; pair < 9; ++pair) {
    const int i = pair / 3;
    const int j = pair % 3;
    const Point u = a.corners[(i + 1) % 3] - a.corners[i];
    const Point v = b.corners[(j + 1) % 3] - b.corners[j];
    const Point start = b.corners[j] - a.corners[i];
    const Point across = cross(u, v);
    const float guess = share(dot(cross(start, v), across), dot(across, across));
    const Point onB = along(start, v, share(-dot(along(start, u, -guess), v), dot(v, v)));
    const Point gap = along(onB, u, -share(dot(onB, u), dot(u, u)));
    nearest = least(nearest, dot(gap, gap));
  }
  return nearest;
}

}  // namespace lucerna::rotation
