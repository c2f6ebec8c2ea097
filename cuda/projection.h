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

  static constexpr int mostCuts = 12;
  int cutCount = 0;
  Row cuts[mostCuts]{};  ///< A point is clipped away where one gives less than 0.

  [[nodiscard]] LUCERNA_PORTABLE Result operator()(StoredPosition position) const {
    const float inverse = 1 / apply(divisor, position);
    return {apply(x, position) * inverse, apply(y, position) * inverse, apply(depth, position)};
  }

  [[nodiscard]] LUCERNA_PORTABLE bool isCut(int cut, StoredPosition position) const {
    return apply(cuts[cut], position) < 0;
  }
  [[nodiscard]] LUCERNA_PORTABLE bool isCut(StoredPosition position) const {
    for (int cut = 0; cut < cutCount; ++cut) {
      if (isCut(cut, position)) return true;
    }
    return false;
  }

  [[nodiscard]] LUCERNA_PORTABLE float apply(const Row& row, StoredPosition position) const {
    const auto from = [this](std::int32_t value, std::int32_t start) {
      return static_cast<float>(
          static_cast<std::int32_t>(static_cast<std::uint32_t>(value >> shift) - start));
    };
    return std::fma(
        row[0], from(position.x, origin.x),
        std::fma(row[1], from(position.y, origin.y), std::fma(row[2], from(position.z, origin.z), row[3])));
  }
};

}  // namespace lucerna::cuda
