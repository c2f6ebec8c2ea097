#include <QRegularExpression>

#include "app/exchange/formats.h"
#include "app/exchange/json_stream.h"
#include "app/exchange/record_reader.h"

namespace lucerna::app {
namespace {

struct GeoFeature {
  std::shared_ptr<const Headings> headings;
  QStringList cells;
  std::optional<Spot> geometry;
};

Json propertiesOf(const RecordWriter& writer, const annotations::Annotation& note) {
  Json properties;
  const auto cells = writer.cellsOf(note);
  for (std::size_t at = 0; at < cells.size(); ++at) properties[columnNames.at(at)] = cells.at(at);
  properties.update({{"priority", static_cast<int>(note.priority)},
                     {"published", note.published},
                     {"visible", note.visible},
                     {"x", note.position.x()},
                     {"y", note.position.y()},
                     {"z", note.position.z()}});
  const std::vector<FieldKey> keys = fieldKeysOf(note);
  for (std::size_t at = 0; at < keys.size(); ++at) properties[headingOf(keys[at])] = note.fields[at].value;
  return properties;
}

void enclose(const Json& coordinates, Box& box, bool& hasHeights) {
  if (!coordinates.is_array()) throw Error("Its coordinates are not a list of numbers. Correct them.");
  if (coordinates.empty() || coordinates.front().is_array()) {
    for (const Json& part : coordinates) enclose(part, box, hasHeights);
    return;
  }
  hasHeights = hasHeights && coordinates.size() > 2;
  box.extend(Vector(coordinates.at(0).get<double>(), coordinates.at(1).get<double>(),
                    hasHeights ? coordinates.at(2).get<double>() : 0));
}

void encloseGeometry(const Json& geometry, Box& box, bool& hasHeights) {
  if (geometry.contains("geometries")) {
    for (const Json& part : eachOf(geometry.at("geometries"))) encloseGeometry(part, box, hasHeights);
  } else if (!geometry.is_null()) {
    enclose(geometry.at("coordinates"), box, hasHeights);
  }
}

/// The middle of the box around it.
std::optional<Spot> spotOfGeometry(const Json& geometry) {
  Box box;
  bool hasHeights = true;
  encloseGeometry(geometry, box, hasHeights);
  if (box.isEmpty()) return {};
  const Vector middle = box.center();
  return Spot{middle.head<2>(), hasHeights ? std::optional(middle.z()) : std::nullopt};
}

/// The `crs` member of the 2008 format, which GIS programs still write.
std::string crsOfCollection(const Json& collection) {
  const Json& crs = memberOf(collection, "crs");
  const std::string name = textOf(memberOf(memberOf(crs, "properties"), "name"));
  if (crs.is_null() || name.ends_with("CRS84")) return wgs84;
  static const QRegularExpression epsg(R"(EPSG\b.*[:/](\d+)$)");
  const QRegularExpressionMatch code = epsg.match(QString::fromStdString(name));
  if (!code.hasMatch()) throw Error("Its coordinate system has no EPSG code. Save it in WGS 84.");
  return code.captured(1) == "4326" ? wgs84 : "EPSG:" + code.captured(1).toStdString();
}

class GeoFeatures {
public:
  void add(const Json& feature) {
    QStringList names;
    QStringList cells;
    const auto put = [&](const std::string& name, const Json& value) {
      names << QString::fromStdString(name);
      cells << QString::fromStdString(value.is_string() || value.is_null() ? textOf(value) : jsonText(value));
    };
    const Json& properties = memberOf(feature, "properties");
    if (properties.is_object()) {
      for (const auto& [name, value] : properties.items()) put(name, value);
    }
    if (feature.contains("id") && !names.contains("id", Qt::CaseInsensitive)) put("id", feature.at("id"));
    if (all.empty() || names != names_) headings_ = std::make_shared<Headings>(names_ = names);
    all.push_back({headings_, cells, spotOfGeometry(memberOf(feature, "geometry"))});
  }

  std::vector<GeoFeature> all;

private:
  QStringList names_;
  std::shared_ptr<const Headings> headings_;
};

}  // namespace

Notices writeGeoJson(const Holdings& here, std::ostream& out, Progress& progress) {
  const Reprojection toEarth(here.world.crs, wgs84);
  const RecordWriter writer(here.notes);
  out << R"({"type":"FeatureCollection","features":[)";
  const char* before = "\n";
  for (const annotations::Annotation& note : here.notes.annotations) {
    Json geometry;
    const auto locate = [&] {
      const Vector at = toEarth(note.position);
      const auto rounded = [](double value, double steps) { return std::round(value * steps) / steps; };
      geometry = {{"type", "Point"},
                  {"coordinates", {rounded(at.x(), 1e9), rounded(at.y(), 1e9), rounded(at.z(), 1e4)}}};
    };
    if (toEarth.exists()) inContext([&] { return fmt::format("'{:.60}'", note.title); }, locate);
    out << std::exchange(before, ",\n")
        << jsonText({{"type", "Feature"},
                     {"id", note.id.text()},
                     {"geometry", geometry},
                     {"properties", propertiesOf(writer, note)}});
    progress.advance();
  }
  out << "\n]}\n";
  if (toEarth.exists()) return {};
  return {
      "The project has no coordinate system on Earth, so the features have no geometry. Their positions are "
      "the properties x, y and z."};
}

void readGeoJson(const std::filesystem::path& file, Merger& merger, Progress& progress) {
  GeoFeatures features;
  Json crsHolder;
  std::size_t number = 0;
  const auto place = [&] { return fmt::format("Feature {}", number); };
  const auto sink = [&](Json& object, std::string_view key) {
    const std::string type = textOf(memberOf(object, "type"));
    if (key.empty() && (type == "Feature" || type == "FeatureCollection"))
      crsHolder = {{"crs", memberOf(object, "crs")}};
    if (key != "features" && !(key.empty() && type == "Feature")) return false;
    ++number;
    inContext(place, [&] { features.add(object); });
    return true;
  };
  std::ignore = streamJson(file, sink, progress);
  if (crsHolder.is_null()) throw Error("It has no GeoJSON features. Check that it is the right file.");

  RecordReader reader(merger);
  reader.setSourceCrs(crsOfCollection(crsHolder));
  for (const GeoFeature& feature : features.all) reader.survey(*feature.headings, feature.cells);
  progress.begin("Reading annotations", features.all.size());
  number = 0;
  for (const GeoFeature& feature : features.all) {
    ++number;
    inContext(place, [&] { reader.take(*feature.headings, feature.cells, feature.geometry); });
    progress.advance();
  }
}

}  // namespace lucerna::app
