#pragma once

#include <limits>

#include "cloud/point_layout.h"

namespace lucerna::cloud {

/// To the nearest whole number, for magnitudes below 2^51. Much quicker than the library's call.
[[nodiscard]] inline double rounded(double value) {
  constexpr double pushesOutFractions = 0x1.8p52;
  return value + pushesOutFractions - pushesOutFractions;
}

/// One axis of a Quantisation.
struct AxisSteps {
  double scale;
  double offset;
};

/// What the values of a column need, to be stored without loss.
struct ValueRange {
  static constexpr int tooManyDecimals = 13;

  double min = std::numeric_limits<double>::infinity();
  double max = -std::numeric_limits<double>::infinity();
  int decimals = 0;  ///< The fewest that write every value.
  bool hasGaps = false;

  /// Takes in every `stride`th value.
  void add(std::span<const double> values, std::size_t stride);
  void add(const ValueRange& other);

  [[nodiscard]] bool empty() const { return min > max; }
  [[nodiscard]] bool within(double low, double high) const { return min >= low && max <= high; }
  /// The declared type if it holds the values, and else the smallest that does.
  [[nodiscard]] ValueType type(std::optional<ValueType> declared, bool preferFloating) const;
  /// Decimal steps if 32 bits hold the values exactly that way, and else the finest binary steps that span
  /// them.
  [[nodiscard]] AxisSteps steps() const;
};

}  // namespace lucerna::cloud
