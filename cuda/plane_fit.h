#pragma once

#include <cmath>

#include "core/portable.h"

namespace lucerna::cuda {

/// The direction across a surface. Its sign means nothing until someone gives it one.
struct alignas(16) Normal {
  float x;
  float y;
  float z;
  float bend;  ///< The share of the points' variance along it: 0 on a plane, and a third in a ball.

  /// False where the points were too few, or all on a line.
  [[nodiscard]] LUCERNA_PORTABLE bool exists() const { return x != 0 || y != 0 || z != 0; }
};

/// Sums over points, from an origin among them.
struct Moments {
  float count, x, y, z, xx, xy, xz, yy, yz, zz;

  LUCERNA_PORTABLE void add(float dx, float dy, float dz) {
    *this = {count + 1,    x + dx,       y + dy,       z + dz,       xx + dx * dx,
             xy + dx * dy, xz + dx * dz, yy + dy * dy, yz + dy * dz, zz + dz * dz};
  }
};

/// The normal of the plane of least squares. The adjugate of the covariance has it as its strongest
/// direction, which repeated squaring brings out with no branch and no function that processors differ in.
LUCERNA_PORTABLE inline Normal fitPlane(const Moments& sums) {
  struct Symmetric {
    float xx, xy, xz, yy, yz, zz;

    [[nodiscard]] LUCERNA_PORTABLE float trace() const { return xx + yy + zz; }
    [[nodiscard]] LUCERNA_PORTABLE Symmetric normalised() const {
      const float by = trace() > 0 ? 1 / trace() : 0;
      return {xx * by, xy * by, xz * by, yy * by, yz * by, zz * by};
    }
  };
  const float each = sums.count > 0 ? 1 / sums.count : 0;
  const Symmetric c = Symmetric{sums.xx - sums.x * sums.x * each, sums.xy - sums.x * sums.y * each,
                                sums.xz - sums.x * sums.z * each, sums.yy - sums.y * sums.y * each,
                                sums.yz - sums.y * sums.z * each, sums.zz - sums.z * sums.z * each}
                          .normalised();
  Symmetric m{c.yy * c.zz - c.yz * c.yz, c.xz * c.yz - c.xy * c.zz, c.xy * c.yz - c.xz * c.yy,
              c.xx * c.zz - c.xz * c.xz, c.xy * c.xz - c.xx * c.yz, c.xx * c.yy - c.xy * c.xy};
  const bool isSpread = m.trace() > 1e-5F;
  for (int turn = 0; turn < 5; ++turn) {
    m = m.normalised();
    m = {m.xx * m.xx + m.xy * m.xy + m.xz * m.xz, m.xx * m.xy + m.xy * m.yy + m.xz * m.yz,
         m.xx * m.xz + m.xy * m.yz + m.xz * m.zz, m.xy * m.xy + m.yy * m.yy + m.yz * m.yz,
         m.xy * m.xz + m.yy * m.yz + m.yz * m.zz, m.xz * m.xz + m.yz * m.yz + m.zz * m.zz};
  }
  const bool takesX = m.xx >= m.yy && m.xx >= m.zz;
  const bool takesY = m.yy >= m.zz;
  float x = takesX ? m.xx : takesY ? m.xy : m.xz;
  float y = takesX ? m.xy : takesY ? m.yy : m.yz;
  float z = takesX ? m.xz : takesY ? m.yz : m.zz;
  const float by = isSpread ? 1 / std::sqrt(x * x + y * y + z * z) : 0;
  x *= by;
  y *= by;
  z *= by;
  return {x, y, z,
          c.xx * x * x + c.yy * y * y + c.zz * z * z + 2 * (c.xy * x * y + c.xz * x * z + c.yz * y * z)};
}

}  // namespace lucerna::cuda
