#pragma once

#include <array>
#include <cmath>

#include "core/portable.h"
#include "core/stored_position.h"

namespace lucerna::cuda {

/// Takes the stored positions of one scan to pixels. It subtracts an origin near the camera while they are
/// still integers, so floats only hold distances from there and nothing jitters at any coordinates.
struct Projection {
  using Row = std::array<float, 4>;

  struct Result {
    float x;      ///< In pixels from the left edge.
    float y;      ///< From the top edge.
    float depth;  ///< In metres along the line of sight.
  };

  /// 1 for a scan so wide that differences need 33 bits, which halves its positions first; otherwise 0.
  int shift;
  StoredPosition origin;  ///< After the shift.
  Row x;
  Row y;
  Row divisor;
  Row depth;
  float nearMetres;  ///< Nothing nearer is drawn. Above 0.

  [[nodiscard]] LUCERNA_PORTABLE Result operator()(StoredPosition position) const {
    const auto from = [this](std::int32_t value, std::int32_t start) {
      return static_cast<float>(
          static_cast<std::int32_t>(static_cast<std::uint32_t>(value >> shift) - start));
    };
    const float dx = from(position.x, origin.x);
    const float dy = from(position.y, origin.y);
    const float dz = from(position.z, origin.z);
    const auto dot = [&](const Row& row) {
      return std::fma(row[0], dx, std::fma(row[1], dy, std::fma(row[2], dz, row[3])));
    };
    const float inverse = 1 / dot(divisor);
    return {dot(x) * inverse, dot(y) * inverse, dot(depth)};
  }
};

}  // namespace lucerna::cuda
