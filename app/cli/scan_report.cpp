#include "app/cli/scan_report.h"

#include <fmt/format.h>

#include "app/cli/printable.h"
#include "cloud/crs.h"

namespace lucerna::app::cli {
namespace {

std::array<double, 3> listOf(const Vector& vector) {
  return {vector.x(), vector.y(), vector.z()};
}

}  // namespace

Report reportOn(const cloud::Survey& contents) {
  const auto& [info, skipped] = contents;
  const cloud::Units units = cloud::unitsAt(info.crs, info.bounds.center());
  std::vector<std::string> attributes;
  for (const cloud::Attribute& attribute : info.layout.attributes()) attributes.push_back(attribute.name);
  Report report{{{"points", info.points},
                 {"skipped", skipped},
                 {"min", listOf(info.bounds.min())},
                 {"max", listOf(info.bounds.max())},
                 {"scale", listOf(info.quantisation.scale)},
                 {"attributes", attributes},
                 {"crs", info.crs},
                 {"unit", units.horizontal},
                 {"vertical_unit", units.vertical}}};

  const auto line = [&](std::string_view label, const std::string& text) {
    report.text += fmt::format("{}{:<12}{}", report.text.empty() ? "" : "\n", label, printable(text));
  };
  const auto triple = [](const Vector& vector) {
    return fmt::format("{:.12g}", fmt::join(listOf(vector), ", "));
  };
  line("Points", std::to_string(info.points));
  if (skipped > 0) line("Skipped", fmt::format("{} without valid coordinates", skipped));
  line("Min", triple(info.bounds.min()));
  line("Max", triple(info.bounds.max()));
  line("Step", triple(info.quantisation.scale));
  line("Attributes", fmt::format("{}", fmt::join(attributes, ", ")));
  line("CRS", info.crs.empty() ? "none" : cloud::crsName(info.crs));
  line("Unit", units.horizontal + (info.crs.empty() ? " (assumed)" : "") +
                   (units.vertical == units.horizontal ? "" : ", and " + units.vertical + " for heights"));
  return report;
}

}  // namespace lucerna::app::cli
