#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/analysis/findings.h"

// Results for people and for programs.
namespace lucerna::app::analysis {

/// A unit to show values in: a value times `factor` is that many of `symbol`.
struct ShownUnit {
  double factor = 1;
  std::string symbol;  ///< Such as "mm" or "%". Empty for plain numbers.

  /// The one that suits values of about this size, as for a legend or an axis.
  [[nodiscard]] static ShownUnit of(plugins::Unit unit, double typical);
  /// With its symbol: "12.34 mm".
  [[nodiscard]] std::string text(double value) const;
};

/// Such as "12.34 mm", "97.5 %" or "1,204,331".
[[nodiscard]] std::string textOf(const plugins::Value& value, plugins::Unit unit);
[[nodiscard]] inline std::string textOf(const plugins::Figure& figure) {
  return textOf(figure.value, figure.unit);
}

/// Rows of words under a heading, which may be empty.
struct TextBlock {
  std::string heading;
  std::vector<std::vector<std::string>> rows;
  bool namesColumns = false;  ///< In its first row.
};

/// The inputs, under the tool's title, and then the figures and tables.
[[nodiscard]] std::vector<TextBlock> reportBlocks(const Findings& findings);
/// The scans, figures, tables and remarks as lines of plain text. It serves as a report to save, too.
[[nodiscard]] std::string reportText(const Findings& findings);
/// Figures in their stored units, with keys nested by their dots; tables; `matrix`; `fields`; `remarks`.
[[nodiscard]] nlohmann::ordered_json reportJson(const Findings& findings);

}  // namespace lucerna::app::analysis
