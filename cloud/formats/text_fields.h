#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace lucerna::cloud {

/// How a file writes its rows of numbers.
struct Dialect {
  char separator = ' ';  ///< A space stands for any run of spaces and tabs.
  char decimalMark = '.';
};

struct Field {
  enum class Kind {
    Number,  ///< NaN and infinity too.
    Empty,
    Word,      ///< A name or a remark.
    Malformed  ///< Digits that are no number in this dialect.
  };

  Kind kind;
  double value;  ///< NaN unless it is a number.
  std::string_view text;
};

/// The fields of a line, without quotes and surrounding blanks, and without empty ones at its end.
void splitFields(std::string_view line, Dialect dialect, std::vector<Field>& fields);

/// The quick way for the usual line: true if it held just `values.size()` plain numbers.
[[nodiscard]] bool parsePlainRow(std::string_view line, Dialect dialect, std::span<double> values);

/// The line without the `#` or `//` that makes it a comment, if it has one.
[[nodiscard]] std::string_view uncommented(std::string_view line);

}  // namespace lucerna::cloud
