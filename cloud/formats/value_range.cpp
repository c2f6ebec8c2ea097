#include "cloud/formats/value_range.h"

#include <algorithm>
#include <cmath>

namespace lucerna::cloud {
namespace {

constexpr std::array<double, ValueRange::tooManyDecimals + 1> powersOfTen{
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13};

bool isWhole(double value) {
  const double magnitude = std::abs(value);
  return std::abs(value - rounded(value)) <= magnitude * 0x1p-51 || !(magnitude < 0x1p51);
}

}  // namespace

void ValueRange::add(std::span<const double> values, std::size_t stride) {
  ValueRange range = *this;  // A copy stays in registers.
  for (std::size_t at = 0; at < values.size(); at += stride) {
    const double value = values[at];
    range.min = std::min(range.min, value);
    range.max = std::max(range.max, value);
    range.hasGaps |= std::isnan(value);
    while (range.decimals < tooManyDecimals && !isWhole(value * powersOfTen[range.decimals]))
      ++range.decimals;
  }
  *this = range;
}

void ValueRange::add(const ValueRange& other) {
  *this = {std::min(min, other.min), std::max(max, other.max), std::max(decimals, other.decimals),
           hasGaps || other.hasGaps};
}

ValueType ValueRange::type(std::optional<ValueType> declared, bool preferFloating) const {
  using enum ValueType;
  const auto holds = [this](ValueType type) {
    return visitType(type, [this]<class Value>(Value) {
      using Limits = std::numeric_limits<Value>;
      return !Limits::is_integer ||
             (decimals == 0 && !hasGaps && min >= static_cast<double>(Limits::lowest()) &&
              max < static_cast<double>(Limits::max()) + 1);
    });
  };
  if (declared && holds(*declared)) return *declared;
  for (const ValueType whole : {UInt8, UInt16, Int16, Int32}) {
    if (!preferFloating && holds(whole)) return whole;
  }
  const bool floatTellsThemApart =
      decimals < tooManyDecimals && std::max(-min, max) * powersOfTen[decimals] < 0x1p23;
  return floatTellsThemApart ? Float : Double;
}

AxisSteps ValueRange::steps() const {
  const double middle = min / 2 + max / 2;
  const auto about = [&](double scale, double roundness) {
    return AxisSteps{scale, std::round(middle / roundness) * roundness};
  };
  const auto spans = [&](AxisSteps steps) {
    return std::max(max - steps.offset, steps.offset - min) / steps.scale < INT32_MAX;
  };
  if (decimals < tooManyDecimals) {
    constexpr int millimetres = 3;  // At least, where they fit: exports and selections share these steps.
    for (const int places : {std::max(decimals, millimetres), decimals}) {
      const double scale = 1 / powersOfTen[places];
      for (const AxisSteps steps : {about(scale, 1), about(scale, scale)}) {
        if (spans(steps)) return steps;
      }
    }
  }
  // No finer than a double can tell apart at this distance from zero.
  double scale = std::ldexp(1.0, std::ilogb(std::max({-min, max, 1e-20})) - 52);
  while (!spans(about(scale, scale))) scale *= 2;
  return about(scale, scale);
}

}  // namespace lucerna::cloud
