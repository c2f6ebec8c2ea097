#include "app/analysis/stored_report.h"

#include <nlohmann/json.hpp>

#include <QByteArray>

#include "annotations/json.h"
#include "core/overloaded.h"

// nlohmann-json finds conversions by these names.
// NOLINTBEGIN(readability-identifier-naming,misc-use-internal-linkage)
template <class Kind>
struct nlohmann::adl_serializer<lucerna::Id<Kind>> {
  static void to_json(json& to, const lucerna::Id<Kind>& id) { to = id.text(); }
  static void from_json(const json& from, lucerna::Id<Kind>& id) {
    id = lucerna::Id<Kind>::parse(from.get<std::string>());
  }
};

/// A variant is its value, whose type in JSON tells the alternative.
template <class... Alternatives>
struct nlohmann::adl_serializer<std::variant<Alternatives...>> {
  static void to_json(json& to, const std::variant<Alternatives...>& value) {
    std::visit([&](const auto& held) { to = held; }, value);
  }
  static void from_json(const json& from, std::variant<Alternatives...>& value) {
    const auto takes = [&]<class One>(const One& blank) {
      const json sample = blank;
      if (sample.type() != from.type() && !(sample.is_number_integer() && from.is_number_integer()))
        return false;
      value = from.get<One>();
      return true;
    };
    if (!(takes(Alternatives()) || ...)) throw lucerna::Error("A value has the wrong type.");
  }
};

namespace lucerna::cuda {
NLOHMANN_JSON_SERIALIZE_ENUM(DeviceChoice, {{DeviceChoice::Auto, "auto"},
                                            {DeviceChoice::Cpu, "cpu"},
                                            {DeviceChoice::Cuda, "cuda"}})
}  // namespace lucerna::cuda

namespace lucerna::plugins {
NLOHMANN_JSON_SERIALIZE_ENUM(Unit, {{Unit::None, ""},
                                    {Unit::Metres, "m"},
                                    {Unit::SquareMetres, "m2"},
                                    {Unit::CubicMetres, "m3"},
                                    {Unit::Degrees, "degrees"},
                                    {Unit::Seconds, "s"},
                                    {Unit::Fraction, "fraction"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Field::Scale, {{Field::Scale::Magnitude, "magnitude"},
                                            {Field::Scale::Signed, "signed"},
                                            {Field::Scale::Labels, "labels"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Figure, key, label, value, unit, section)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Table::Column, key, label, unit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Table, key, title, columns, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Chart::Axis, label, unit, values)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Chart, title, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Histogram, from, to, counts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Field, key, title, scan, unit, scale, withoutValue, histogram, picksPoints)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Volume, key, title, unit)

void to_json(nlohmann::json& to, const PosedMesh& posed) {
  to = {{"name", posed.name}, {"path", posed.path}};
  if (posed.replaces) to["replaces"] = posed.replaces->text();
  if (posed.pivot) to["pivot"] = {posed.pivot->x(), posed.pivot->y(), posed.pivot->z()};
}

void from_json(const nlohmann::json& from, PosedMesh& posed) {
  from.at("name").get_to(posed.name);
  from.at("path").get_to(posed.path);
  if (from.contains("replaces")) posed.replaces = Uuid::parse(from.at("replaces").get<std::string>());
  if (from.contains("pivot")) posed.pivot = Vector(from.at("pivot").get<std::array<double, 3>>().data());
}

void to_json(nlohmann::json& to, const Gallery::Item& item) {
  const QByteArray picture(reinterpret_cast<const char*>(item.picture.data()), std::ssize(item.picture));
  to = {{"name", item.name},
        {"path", item.path},
        {"id", item.id},
        {"distance", item.distance},
        {"picture", picture.toBase64().toStdString()}};
}

void from_json(const nlohmann::json& from, Gallery::Item& item) {
  const QByteArray picture = QByteArray::fromBase64(QByteArray::fromStdString(from.at("picture")));
  item = {
      from.at("name"), from.at("path"), from.at("id"), from.at("distance"), {picture.begin(), picture.end()}};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Gallery, key, title, query, items)

// A part that is added later is then simply absent from the reports of today.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Result, remarks, figures, tables, charts, fields, volumes,
                                                meshes)
}  // namespace lucerna::plugins

namespace lucerna::app::analysis {

void to_json(nlohmann::json& to, const WorldPair& pair) {
  to = {pair.first.x(), pair.first.y(), pair.first.z(), pair.second.x(), pair.second.y(), pair.second.z()};
}

void from_json(const nlohmann::json& from, WorldPair& pair) {
  const auto numbers = from.get<std::array<double, 6>>();
  pair = {Vector(numbers.data()), Vector(&numbers[3])};
}

void to_json(nlohmann::json& to, const Triple& triple) {
  to = {{"x", triple.numbers.x()}, {"y", triple.numbers.y()}, {"z", triple.numbers.z()}};
}

void from_json(const nlohmann::json& from, Triple& triple) {
  triple.numbers = {from.at("x").get<double>(), from.at("y").get<double>(), from.at("z").get<double>()};
}

// NOLINTEND(readability-identifier-naming,misc-use-internal-linkage)

namespace {

using MotionRows = Eigen::Matrix<double, 3, 4, Eigen::RowMajor>;

nlohmann::json storedRegions(std::span<const Region> regions) {
  auto list = nlohmann::json::array();
  for (const Region& region : regions)
    list.push_back({{"id", region.id},
                    {"title", region.title},
                    {"cells", region.cells.text()},
                    {"sharesTitle", region.sharesTitle}});
  return list;
}

std::vector<Region> regionsFrom(const nlohmann::json& list) {
  std::vector<Region> regions;
  regions.reserve(list.size());
  for (const nlohmann::json& one : list)
    regions.push_back({one.at("id"), one.at("title"),
                       annotations::ContentHash::parse(one.at("cells").get<std::string>()),
                       one.at("sharesTitle")});
  return regions;
}

nlohmann::json storedShape(const ShapeChoice& choice) {
  return std::visit(
      Overloaded{[](const std::filesystem::path& path) {
                   return nlohmann::json{{"file", std::filesystem::absolute(path).string()}};
                 },
                 [](const ProjectMesh& mesh) {
                   return nlohmann::json{{"id", mesh.id},
                                         {"mesh", nlohmann::json(annotations::toJson(mesh))}};
                 },
                 [](const Region& region) { return nlohmann::json{{"region", storedRegions({&region, 1})}}; },
                 [](ScanId scan) { return nlohmann::json{{"scan", scan}}; }},
      choice);
}

ShapeChoice shapeFrom(const nlohmann::json& shape) {
  if (shape.contains("scan")) return shape.at("scan").get<ScanId>();
  if (shape.contains("region")) return regionsFrom(shape.at("region")).at(0);
  if (shape.contains("mesh"))
    return annotations::fromJson(shape.at("id").get<MeshId>(), shape.at("mesh").dump());
  return std::filesystem::path(shape.at("file").get<std::string>());
}

/// Null stands for what JSON has no number for.
bool whileParsingReport(int depth, nlohmann::json::parse_event_t event, nlohmann::json& parsed) {
  if (depth > 16) throw Error("It is nested too deep.");
  if (event == nlohmann::json::parse_event_t::value && parsed.is_null()) parsed = std::nan("");
  return true;
}

}  // namespace

std::string storedReport(const Findings& findings) {
  const Request& request = findings.request;
  nlohmann::json report = findings.result;
  report["title"] = findings.title;
  report["arguments"] = request.arguments;
  report["within"] = storedRegions(request.within);
  report["excluded"] = storedRegions(request.excluded);
  for (const auto& [name, shape] : request.shapes) report["shapes"][name] = storedShape(shape);
  if (findings.result.gallery) report["gallery"] = *findings.result.gallery;
  report["device"] = request.device;
  report["memory"] = request.memoryBytes;
  if (const auto& motion = findings.result.motion) {
    std::array<double, 12> rows{};
    MotionRows::Map(rows.data()) = motion->transform.affine();
    report["motion"] = {{"scan", motion->scan}, {"rows", rows}};
  }
  return report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Findings fromStoredReport(std::string_view text) try {
  const auto report = nlohmann::json::parse(text, whileParsingReport);
  Findings findings{.title = report.at("title"),
                    .request = {.arguments = report.at("arguments").get<std::map<std::string, Argument>>(),
                                .within = regionsFrom(report.at("within")),
                                .excluded = regionsFrom(report.at("excluded")),
                                .device = report.at("device"),
                                .memoryBytes = report.at("memory")},
                    .result = report.get<plugins::Result>()};
  if (const auto shapes = report.find("shapes"); shapes != report.end()) {
    for (const auto& [name, shape] : shapes->items()) findings.request.shapes[name] = shapeFrom(shape);
  }
  if (report.contains("gallery")) findings.result.gallery = report.at("gallery").get<plugins::Gallery>();
  if (const auto motion = report.find("motion"); motion != report.end()) {
    findings.result.motion = {motion->at("scan"), Transform::Identity()};
    findings.result.motion->transform.affine() =
        MotionRows(motion->at("rows").get<std::array<double, 12>>().data());
  }
  return findings;
} catch (const std::exception& cause) {
  throw Error("The result is damaged ({:.200}). Delete it, and run its tool again.", cause.what());
}

}  // namespace lucerna::app::analysis
