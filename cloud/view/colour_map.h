#pragma once

#include <string>

#include "core/colour.h"

namespace lucerna::cloud {

enum class ColourMap {
  Grey,
  Spectrum,  ///< Violet through green to yellow, ever lighter, so that it reads without colour vision too.
};

/// `fraction` runs from 0 to 1. Beyond that it gives the end's colour.
[[nodiscard]] Colour colourAt(ColourMap map, double fraction);

struct PointClass {
  std::string name;
  Colour colour;
};

/// A LAS classification, by its number.
[[nodiscard]] PointClass pointClass(int number);

}  // namespace lucerna::cloud
