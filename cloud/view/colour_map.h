#pragma once

#include <string>

#include "core/colour.h"

namespace lucerna::cloud {

enum class ColourMap {
  Grey,
  Spectrum,  ///< Violet through green to yellow, ever lighter, so that it reads without colour vision too.
  /// Dark blue through white to a lighter orange: the hues that colour blindness confuses least.
  Diverging,
};

/// For a point that has no value.
inline constexpr Colour noValueColour{120, 120, 120};

/// `fraction` runs from 0 to 1. Beyond that it gives the end's colour.
[[nodiscard]] Colour colourAt(ColourMap map, double fraction);

/// For things that only have to be told apart. Numbers that are close get colours that are not.
[[nodiscard]] Colour labelColour(std::int64_t label);

struct PointClass {
  std::string name;
  Colour colour;
};

/// A LAS classification, by its number.
[[nodiscard]] PointClass pointClass(int number);

}  // namespace lucerna::cloud
