#pragma once

#include "app/analysis/request.h"
#include "app/gui/workspace.h"

namespace lucerna::app::gui {

using analysis::Request;

/// A line of a tool's dialog, and its part of the request.
struct Row {
  QWidget* widget;
  /// Throws Error if what has been typed makes no sense.
  std::function<void(Request&)> write;
  std::function<void(const Request&)> read;
};

/// What rows may know of their dialog.
struct RowContext {
  Workspace& workspace;
  /// To call when the user has changed the row.
  std::function<void()> edited;
  /// Those chosen at present.
  std::function<std::vector<ScanId>()> scans;
};

/// `place` counts the tool's scans.
[[nodiscard]] Row scanRow(const RowContext& context, std::size_t place, std::size_t scanCount);
[[nodiscard]] Row regionsRow(const RowContext& context, std::vector<analysis::Region> Request::* regions,
                             const QString& withoutAny);
[[nodiscard]] Row lengthRow(const RowContext& context, const analysis::Input& input);
/// For counts too. One with two bounds gets a slider.
[[nodiscard]] Row numberRow(const RowContext& context, const analysis::Input& input);
[[nodiscard]] Row flagRow(const RowContext& context, const analysis::Input& input);
[[nodiscard]] Row choiceRow(const RowContext& context, const analysis::Input& input);
[[nodiscard]] Row pairsRow(const RowContext& context, const analysis::Input& input);
[[nodiscard]] Row shapeRow(const RowContext& context, const analysis::Input& input);

[[nodiscard]] Row libraryRow(const RowContext& context, const analysis::Input& input);
/// For a position, which can also be clicked, or for angles.
[[nodiscard]] Row tripleRow(const RowContext& context, const analysis::Input& input);
[[nodiscard]] Row deviceRow(const RowContext& context);
[[nodiscard]] Row memoryRow(const RowContext& context);

/// The mesh, or the annotation's region, that the user is at.
[[nodiscard]] std::optional<analysis::ShapeChoice> chosenShape(const Document& document);
/// For people: one of the project's libraries, or a folder's name.
[[nodiscard]] QString libraryTitle(const std::string& word);

/// The request's value for the input, or else its preset, if that is a `Value`.
template <class Value>
[[nodiscard]] std::optional<Value> argumentOf(const Request& request, const analysis::Input& input) {
  const auto given = request.arguments.find(input.name);
  const std::optional<analysis::Argument> argument =
      given != request.arguments.end() ? given->second : input.preset;
  if (!argument || !std::holds_alternative<Value>(*argument)) return {};
  return std::get<Value>(*argument);
}

/// Leaves the preset unsaid.
inline void setArgument(Request& request, const analysis::Input& input, analysis::Argument argument) {
  if (argument != input.preset) request.arguments[input.name] = std::move(argument);
}

}  // namespace lucerna::app::gui
