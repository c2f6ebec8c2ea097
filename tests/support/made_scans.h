#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/colour.h"
#include "core/quantisation.h"

namespace lucerna::tests {

/// A level square of `side` by `side` points, `step` apart, from `corner` on.
[[nodiscard]] std::vector<Vector> squareOfPoints(const Vector& corner, const Vector& step, int side);

/// Makes a Potree folder of the points, stored a hundredth of `step` apart. `colourOf` may be empty.
std::filesystem::path makeScan(const std::filesystem::path& folder, const std::vector<Vector>& points,
                               const Vector& step, const std::string& crs = {},
                               const std::function<Colour(const Vector&)>& colourOf = {});

}  // namespace lucerna::tests
