#pragma once

#include <string>
#include <vector>

namespace lucerna::cloud {

/// The first values of each column of a file. Empty for a column that does not hold numbers.
using ColumnSamples = std::vector<std::vector<double>>;

/// Names for columns that have none, from the habits of scanners' programs: perhaps a point number, then x, y
/// and z, then any of a normal, a colour and an intensity. Others are "column N", and those without numbers
/// get none.
[[nodiscard]] std::vector<std::string> guessColumns(const ColumnSamples& samples);

}  // namespace lucerna::cloud
