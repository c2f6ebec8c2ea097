#include "app/analysis/report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <QString>

#include "core/overloaded.h"

namespace lucerna::app::analysis {

using plugins::Unit;

namespace {

using TextRows = std::vector<std::vector<std::string>>;

std::string withThousands(std::int64_t count) {
  std::string digits = std::to_string(count);
  for (auto at = std::ssize(digits) - 3; at > (count < 0 ? 1 : 0); at -= 3) digits.insert(at, ",");
  return digits;
}

/// Names may come from a stranger, and must not steer a terminal.
std::string onOneLine(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
  return text;
}

void addColumns(std::string& text, const std::string& heading, const TextRows& rows) {
  const auto widthOf = [](const std::string& cell) { return QString::fromStdString(cell).size(); };
  std::map<std::size_t, qsizetype> widths;
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], widthOf(row[column]));
  }
  if (!text.empty()) text += '\n';
  if (!heading.empty()) text += onOneLine(heading) + '\n';
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += "  " + onOneLine(row[column]);
      if (column + 1 < row.size()) text.append(widths[column] - widthOf(row[column]), ' ');
    }
    text += '\n';
  }
}

TextRows inputRows(const Findings& findings) {
  TextRows rows;
  if (findings.result.gallery) rows.push_back({"Shape", findings.result.gallery->query.name});
  for (const plugins::PosedMesh& posed : findings.result.meshes) rows.push_back({"Mesh", posed.name});
  for (const plugins::InputScan& scan : findings.scans) rows.push_back({"Scan", scan.name});
  for (const Region& region : findings.request.within) rows.push_back({"Within", region.title});
  for (const Region& region : findings.request.excluded) rows.push_back({"Without", region.title});
  for (const auto& [name, argument] : findings.request.arguments) {
    const Overloaded text{
        [](const std::vector<WorldPair>& pairs) { return fmt::format("{} given", pairs.size()); },
        [](const Triple& triple) { return triple.text(); },
        [](const auto& value) { return fmt::format("{}", value); }};
    rows.push_back({"--" + name, std::visit(text, argument)});
  }
  return rows;
}

TextRows rowsOf(const plugins::Table& table) {
  TextRows rows(table.rows.size() + 1);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    rows[0].push_back(table.columns[column].label);
    for (std::size_t row = 0; row < table.rows.size(); ++row)
      rows[row + 1].push_back(textOf(table.rows[row][column], table.columns[column].unit));
  }
  return rows;
}

TextRows rowsOf(const plugins::Gallery& gallery) {
  TextRows rows{{"Rank", "Distance", "Shape"}};
  rows.reserve(gallery.items.size() + 1);
  for (const plugins::Gallery::Item& item : gallery.items)
    rows.push_back({std::to_string(rows.size()), fmt::format("{:8.2f}", item.distance),
                    item.path.empty() ? item.name : item.path});
  return rows;
}

nlohmann::ordered_json jsonOf(const plugins::Gallery& gallery) {
  auto list = nlohmann::ordered_json::array();
  for (const plugins::Gallery::Item& item : gallery.items) {
    const bool isFile = item.id.empty();
    list.push_back({{"name", item.name},
                    {isFile ? "path" : "id", isFile ? item.path : item.id},
                    {"distance", item.distance}});
  }
  return list;
}

/// Row by row, for the world's coordinates.
std::array<std::array<double, 4>, 4> matrixOf(const plugins::Motion& motion, const World& world) {
  Transform inWorld = motion.transform * Eigen::Scaling(world.metresPerUnit);
  inWorld.affine().array().colwise() /= world.metresPerUnit.array();
  std::array<std::array<double, 4>, 4> rows{};
  for (int row = 0; row < 4; ++row) Eigen::RowVector4d::Map(rows[row].data()) = inWorld.matrix().row(row);
  return rows;
}

/// The place that a dotted key names. A key that is also the start of others becomes their `value`.
nlohmann::ordered_json& placeOf(nlohmann::ordered_json& root, std::string_view key) {
  if (!root.is_object() && !root.is_null()) root = {{"value", nlohmann::ordered_json(root)}};
  const std::size_t dot = key.find('.');
  nlohmann::ordered_json& inner = root[std::string(key.substr(0, dot))];
  if (dot != std::string_view::npos && key.size() < 200) return placeOf(inner, key.substr(dot + 1));
  return inner.is_object() ? inner["value"] : inner;
}

void setValue(nlohmann::ordered_json& root, const std::string& key, const plugins::Value& value) {
  std::visit([&](const auto& held) { placeOf(root, key) = held; }, value);
}

}  // namespace

ShownUnit ShownUnit::of(Unit unit, double typical) {
  const double size = std::abs(typical);
  switch (unit) {
    case Unit::Metres:
      if (size < 0.1) return {1e3, "mm"};
      if (size < 1) return {1e2, "cm"};
      return size < 1e4 ? ShownUnit{1, "m"} : ShownUnit{1e-3, "km"};
    case Unit::SquareMetres:
      if (size < 1e-3) return {1e6, "mm²"};
      return size < 0.1 ? ShownUnit{1e4, "cm²"} : ShownUnit{1, "m²"};
    case Unit::CubicMetres: return size < 0.01 ? ShownUnit{1e6, "cm³"} : ShownUnit{1, "m³"};
    case Unit::Degrees: return {1, "°"};
    case Unit::Seconds: return size < 1 ? ShownUnit{1e3, "ms"} : ShownUnit{1, "s"};
    case Unit::Fraction: return {100, "%"};
    case Unit::None: break;
  }
  return {};
}

std::string ShownUnit::text(double value) const {
  if (!std::isfinite(value)) return "none";
  const double shown = value * factor + 0.0;
  const double size = std::abs(shown);
  const std::string number =
      size >= 9999.5 && size < 1e15 ? withThousands(std::llround(shown)) : fmt::format("{:.4g}", shown);
  return number + (symbol.empty() || symbol == "°" ? "" : " ") + symbol;
}

std::string textOf(const plugins::Value& value, Unit unit) {
  return std::visit(Overloaded{[&](double measure) { return ShownUnit::of(unit, measure).text(measure); },
                               [](std::int64_t count) { return withThousands(count); },
                               [](const std::string& words) { return words; }},
                    value);
}

std::vector<TextBlock> reportBlocks(const Findings& findings) {
  const plugins::Result& result = findings.result;
  std::vector<TextBlock> blocks{{findings.title, inputRows(findings)}};
  if (result.gallery) blocks.push_back({result.gallery->title, rowsOf(*result.gallery), true});
  std::vector<std::pair<std::string, TextRows>> sections{{}};
  for (const plugins::Figure& figure : result.figures) {
    auto section =
        std::ranges::find_if(sections, [&](const auto& one) { return one.first == figure.section; });
    if (section == sections.end()) section = sections.insert(section, {figure.section, {}});
    section->second.push_back({figure.label, textOf(figure)});
  }
  for (const auto& [heading, rows] : sections) {
    if (!rows.empty()) blocks.push_back({heading, rows});
  }
  for (const plugins::Table& table : result.tables) blocks.push_back({table.title, rowsOf(table), true});
  if (result.motion) {
    TextRows rows;
    for (const auto& row : matrixOf(*result.motion, findings.world)) {
      std::ranges::transform(row, std::back_inserter(rows.emplace_back()),
                             [](double entry) { return fmt::format("{: .12f}", entry); });
    }
    blocks.push_back({"Matrix", rows});
  }
  return blocks;
}

std::string reportText(const Findings& findings) {
  std::string text;
  for (const TextBlock& block : reportBlocks(findings)) addColumns(text, block.heading, block.rows);
  for (const std::string& remark : findings.result.remarks) text += '\n' + onOneLine(remark);
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

nlohmann::ordered_json reportJson(const Findings& findings) {
  const plugins::Result& result = findings.result;
  auto json = nlohmann::ordered_json::object();
  if (result.gallery) placeOf(json, result.gallery->key) = jsonOf(*result.gallery);
  for (const plugins::Figure& figure : result.figures) setValue(json, figure.key, figure.value);
  for (const plugins::Table& table : result.tables) {
    auto rows = nlohmann::ordered_json::array();
    for (const auto& row : table.rows) {
      auto& object = rows.emplace_back(nlohmann::ordered_json::object());
      for (std::size_t column = 0; column < row.size(); ++column)
        setValue(object, table.columns[column].key, row[column]);
    }
    placeOf(json, table.key) = std::move(rows);
  }
  if (result.motion) json["matrix"] = matrixOf(*result.motion, findings.world);
  for (const plugins::Field& field : result.fields) {
    const auto& [from, to, counts] = field.histogram;
    json["fields"].push_back({{"key", field.key},
                              {"title", field.title},
                              {"histogram", {{"from", from}, {"to", to}, {"counts", counts}}}});
  }
  json["remarks"] = result.remarks;
  return json;
}

}  // namespace lucerna::app::analysis
