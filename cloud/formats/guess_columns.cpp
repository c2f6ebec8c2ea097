#include "cloud/formats/guess_columns.h"

#include <algorithm>
#include <cmath>

#include "cloud/formats/value_range.h"

namespace lucerna::cloud {
namespace {

class Guess {
public:
  explicit Guess(const ColumnSamples& samples)
      : samples_(samples), names_(samples.size()), ranges_(samples.size()) {
    for (std::size_t column = 0; column < samples.size(); ++column) {
      ranges_[column].add(samples[column], 1);
      if (!samples[column].empty()) open_.push_back(column);
    }
  }

  std::vector<std::string> names() && {
    if (open_.size() > 3 && isPointNumber()) name(0, {"point number"});
    if (open_.size() >= 3) name(0, {"x", "y", "z"});
    if (const auto at = lastTriple(&Guess::isNormal)) name(*at, {"NormalX", "NormalY", "NormalZ"});
    nameColour();
    if (!open_.empty() && !ranges_[open_[0]].empty()) name(0, {"intensity"});
    for (const std::size_t column : open_) names_[column] = "column " + std::to_string(column + 1);
    return std::move(names_);
  }

private:
  void name(std::size_t at, std::initializer_list<const char*> names) {
    for (const char* name : names) {
      names_[open_[at]] = name;
      open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }

  [[nodiscard]] ValueRange rangeOfThree(std::size_t first) const {
    ValueRange range;
    for (std::size_t column = first; column < first + 3; ++column) range.add(ranges_[column]);
    return range;
  }

  /// Surveyors' lists start with whole numbers that only rise, before three measured values.
  [[nodiscard]] bool isPointNumber() const {
    const std::vector<double>& numbers = samples_[open_[0]];
    return ranges_[open_[0]].decimals == 0 && numbers.size() > 1 &&
           std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end() &&
           ranges_[open_[1]].decimals > 0 && ranges_[open_[2]].decimals > 0;
  }

  /// Unit vectors, among which missing ones may be zero.
  [[nodiscard]] bool isNormal(std::size_t first) const {
    const ValueRange range = rangeOfThree(first);
    if (!range.within(-1.001, 1.001) || (range.min == 0 && range.max == 0)) return false;
    for (std::size_t row = 0; row < samples_[first].size(); ++row) {
      const double length =
          std::hypot(samples_[first][row], samples_[first + 1][row], samples_[first + 2][row]);
      if (length > 0 && std::abs(length - 1) > 0.02) return false;
    }
    return true;
  }

  [[nodiscard]] bool isWholeUpTo(std::size_t first, double most) const {
    return rangeOfThree(first).decimals == 0 && rangeOfThree(first).within(0, most);
  }
  [[nodiscard]] bool isByteColour(std::size_t first) const { return isWholeUpTo(first, 255); }
  [[nodiscard]] bool isWideColour(std::size_t first) const { return isWholeUpTo(first, 65535); }
  [[nodiscard]] bool isUnitColour(std::size_t first) const { return rangeOfThree(first).within(0, 1); }

  /// Among the first four open columns for a colour, as PTS puts the intensity before it.
  [[nodiscard]] std::optional<std::size_t> lastTriple(bool (Guess::*fits)(std::size_t) const,
                                                      std::size_t among = SIZE_MAX) const {
    for (std::size_t end = std::min(open_.size(), among); end >= 3; --end) {
      const std::size_t first = open_[end - 3];
      if (open_[end - 1] == first + 2 && (this->*fits)(first)) return end - 3;
    }
    return std::nullopt;
  }

  void nameColour() {
    const bool opaque =
        open_.size() == 4 && ranges_[open_[3]].within(255, 255) && !ranges_[open_[2]].within(255, 255);
    if (opaque && isByteColour(open_[0])) {
      name(0, {"red", "green", "blue", "alpha"});
      return;
    }
    for (const auto fits : {&Guess::isByteColour, &Guess::isWideColour, &Guess::isUnitColour}) {
      if (const auto at = lastTriple(fits, 4)) {
        name(*at, {"red", "green", "blue"});
        return;
      }
    }
  }

  const ColumnSamples& samples_;
  std::vector<std::string> names_;
  std::vector<ValueRange> ranges_;
  std::vector<std::size_t> open_;  ///< The columns of numbers that have no name yet.
};

}  // namespace

std::vector<std::string> guessColumns(const ColumnSamples& samples) {
  return Guess(samples).names();
}

}  // namespace lucerna::cloud
