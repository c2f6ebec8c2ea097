#include "app/measuring/export_measurements.h"

#include <fmt/format.h>

#include <QFileInfo>

#include "app/exchange/csv_text.h"
#include "app/exchange/json_stream.h"
#include "app/exchange/reprojection.h"
#include "app/measuring/dxf.h"
#include "app/text_file.h"

namespace lucerna::app {
namespace {

using Measured = std::span<const ListedMeasurement>;

/// A row for each point, so that a spreadsheet has every coordinate in a cell of its own. The figures stand
/// in the first, so that they can be summed.
std::string measurementsAsCsv(Measured all, const World& world, std::ostream& out) {
  constexpr std::array texts{"name", "kind", "annotation", "author"};
  constexpr std::array figures{"length_m", "plan_length_m", "height_m",   "angle_deg",
                               "area_m2",  "plan_area_m2",  "perimeter_m"};
  out << fmt::format("\xEF\xBB\xBF{},point,x,y,z,{}\r\n", fmt::join(texts, ","), fmt::join(figures, ","));
  for (const ListedMeasurement& listed : all) {
    const Json json = describe(listed, world);
    std::size_t number = 0;
    for (const Vector& point : listed.measurement.points) {
      for (const char* key : texts) out << csvCell(guarded(json.at(key))) << ',';
      out << fmt::format("{},{:.15g},{:.15g},{:.15g}", ++number, point.x(), point.y(), point.z());
      for (const char* key : figures)
        out << ','
            << (number == 1 && json.contains(key) ? fmt::format("{:.6f}", json.at(key).get<double>()) : "");
      out << "\r\n";
    }
  }
  return {};
}

Json geometryOf(const Measurement& measurement, const Reprojection& toEarth) {
  std::vector<Vector> places(measurement.points.size());
  std::ranges::transform(measurement.points, places.begin(), std::cref(toEarth));
  if (measurement.measure == Measure::Area) {
    // An outer ring is closed, and runs anticlockwise.
    places.push_back(places.front());
    double twiceArea = 0;
    for (std::size_t at = 1; at < places.size(); ++at)
      twiceArea += (places[at - 1] - places[0]).cross(places[at] - places[0]).z();
    if (twiceArea < 0) std::ranges::reverse(places);
  }
  Json line = Json::array();
  for (const Vector& place : places) line.push_back({place.x(), place.y(), place.z()});
  if (measurement.measure == Measure::Point) return {{"type", "Point"}, {"coordinates", line.front()}};
  if (measurement.measure == Measure::Area)
    return {{"type", "Polygon"}, {"coordinates", Json::array({line})}};
  return {{"type", "LineString"}, {"coordinates", line}};
}

std::string measurementsAsGeoJson(Measured all, const World& world, std::ostream& out) {
  const Reprojection toEarth(world.crs, wgs84);
  Json features = Json::array();
  for (const ListedMeasurement& listed : all) {
    features.push_back({{"type", "Feature"},
                        {"id", listed.measurement.id.text()},
                        {"geometry", toEarth.exists() ? geometryOf(listed.measurement, toEarth) : Json()},
                        {"properties", describe(listed, world)}});
  }
  out << jsonText({{"type", "FeatureCollection"}, {"features", features}}) << '\n';
  return toEarth.exists() ? ""
                          : "The project has no coordinate system on Earth, so the features have no "
                            "geometry. Their positions are the property 'points', and DXF has them as lines.";
}

std::string measurementsAsDxf(Measured all, const World& world, std::ostream& out) {
  DxfWriter dxf(out);
  for (const auto& [measurement, title] : all) {
    const std::string layer = QString::fromUtf8(nameOf(measurement.measure)).toUpper().toStdString();
    if (measurement.measure == Measure::Point) {
      dxf.point(layer, measurement.points.front());
    } else {
      dxf.polyline(layer, measurement.points, measurement.measure == Measure::Area);
    }
    // 2.5 mm on paper at 1:20.
    dxf.text("LABELS", measurement.points.front(), 0.05 / world.metresPerUnit.y(),
             measurement.name + ": " + headlineOf(measurement, world));
  }
  dxf.finish();
  return {};
}

}  // namespace

Json describe(const ListedMeasurement& listed, const World& world) {
  const Measurement& measurement = listed.measurement;
  Json json{{"id", measurement.id.text()},
            {"name", measurement.name},
            {"kind", nameOf(measurement.measure)},
            {"annotation", listed.annotationTitle},
            {"author", measurement.created.author}};
  for (const plugins::Figure& figure : figuresOf(measurement, world)) {
    const char* unit = figure.unit == plugins::Unit::Degrees  ? "_deg"
                       : figure.unit == plugins::Unit::Metres ? "_m"
                                                              : "_m2";
    json[figure.key + unit] = std::get<double>(figure.value);
  }
  for (const Vector& point : measurement.points) json["points"].push_back({point.x(), point.y(), point.z()});
  return json;
}

std::string exportMeasurements(Measured all, const World& world, const std::filesystem::path& file,
                               PendingPath::IfExists ifExists) {
  const QString extension = QFileInfo(file).suffix().toLower();
  const auto write = extension == "csv"       ? measurementsAsCsv
                     : extension == "geojson" ? measurementsAsGeoJson
                     : extension == "dxf"     ? measurementsAsDxf
                                              : nullptr;
  if (write == nullptr)
    throw Error("'{}' is in no format for measurements. Give a name that ends in .csv, .geojson or .dxf.",
                file.string());
  std::string notice;
  writeTextFile(file, ifExists, [&](std::ostream& out) { notice = write(all, world, out); });
  return notice;
}

}  // namespace lucerna::app
