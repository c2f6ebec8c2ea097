#include "cloud/potree/metadata.h"

#include <nlohmann/json.hpp>

#include <sstream>

#include "cloud/bad_file.h"
#include "core/file.h"

namespace lucerna::cloud::potree {
namespace {

using Json = nlohmann::ordered_json;
using Triple = std::array<double, 3>;

/// Potree's viewer fails on 64-bit integers. They are declared as pairs of uint32, with their type here.
constexpr const char* trueTypeKey = "lucernaType";
constexpr const char* standardTimeKey = "lucernaStandardGpsTime";

std::string dump(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

/// PotreeConverter writes a key a line, but does not escape strings, and gives unused ranges as a bare inf.
std::string repaired(const std::string& text) {
  std::istringstream lines(text);
  std::string result;
  for (std::string line; std::getline(lines, line);) {
    const std::size_t open = line.find("\": \"");
    const std::size_t close = line.rfind('"');
    if (open != std::string::npos && close > open + 3 && line.find('{') > open) {
      line.replace(open + 3, close - open - 2, dump(line.substr(open + 4, close - open - 4)));
    } else if (const std::size_t list = line.find("\": ["); list != std::string::npos) {
      for (const std::string_view word : {"inf", "nan"}) {
        for (std::size_t at = 0; (at = line.find(word, list)) != std::string::npos;) line.replace(at, 3, "0");
      }
    }
    result += line + '\n';
  }
  return result;
}

Triple tripleOf(const Json& object, const char* key, double absent) {
  Triple triple{absent, absent, absent};
  const Json values = object.value(key, Json::array());
  for (std::size_t i = 0; i < std::min(values.size(), triple.size()); ++i) {
    if (values.at(i).is_number()) triple[i] = values[i];
  }
  return triple;
}

Vector vectorOf(const Json& json) {
  return Vector(json.get<Triple>().data());
}

Json toJson(const Vector& vector) {
  return {vector.x(), vector.y(), vector.z()};
}

void addAttribute(PointLayout& layout, const Json& json, const std::filesystem::path& path) {
  const std::string name = json.at("name");
  const std::size_t size = json.at("size");
  const std::string typeName = json.contains(trueTypeKey) ? json[trueTypeKey] : json.at("type");
  const ValueType type = typeNamed(typeName).value_or(ValueType::Undefined);
  if (size == 0 || size % sizeOf(type) != 0 ||
      layout.recordSize() + std::min(size, maxRecordSize) > maxRecordSize) {
    throw damagedFile(path, fmt::format("the attribute '{}' has an impossible size", name));
  }
  layout.addArray({.name = name == "rgba" ? "rgb" : name,
                   .type = type,
                   .elements = size / sizeOf(type),
                   .min = tripleOf(json, "min", 0),
                   .max = tripleOf(json, "max", 0),
                   .scale = tripleOf(json, "scale", 1),
                   .offset = tripleOf(json, "offset", 0)});
}

Metadata parse(const Json& json, const std::filesystem::path& path) {
  if (!json.value("version", "").starts_with("2.")) {
    throw badFile(path, "it is not a Potree 2.0 scan. Import the original file instead.");
  }
  Metadata metadata;
  metadata.cube = Box(vectorOf(json.at("boundingBox").at("min")), vectorOf(json["boundingBox"].at("max")));
  metadata.firstChunkBytes = json.at("hierarchy").at("firstChunkSize");
  metadata.compressed = json.value("encoding", "") == "BROTLI";
  ScanInfo& info = metadata.info;
  info.name = json.value("name", "");
  info.crs = json.value("projection", "");
  info.standardGpsTime = json.value(standardTimeKey, false);
  info.quantisation = {vectorOf(json.at("scale")), vectorOf(json.at("offset"))};
  if (metadata.cube.isEmpty() || info.quantisation.scale.minCoeff() <= 0) {
    throw damagedFile(path, "its scale or its box is impossible");
  }

  const Json& attributes = json.at("attributes");
  const Json& position = attributes.at(0);
  if (position.at("name") != "position" || position.at("size") != sizeof(StoredPosition)) {
    throw badFile(path, "its points do not start with a position. Import the original file instead.");
  }
  info.bounds = Box(vectorOf(position.at("min")), vectorOf(position.at("max")));
  for (std::size_t i = 1; i < attributes.size(); ++i) addAttribute(info.layout, attributes[i], path);
  return metadata;
}

Json toJson(const Attribute& attribute) {
  const auto list = [&](const Triple& values) {
    Json json = Json::array();
    constexpr double largest = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < attribute.elements; ++i)
      json.push_back(std::clamp(values[i], -largest, largest));
    return json;
  };
  const bool wide = attribute.type == ValueType::Int64 || attribute.type == ValueType::UInt64;
  ValueType declared = wide ? ValueType::UInt32 : attribute.type;
  if (declared == ValueType::Undefined) declared = ValueType::UInt8;
  Json json = {{"name", attribute.name},          {"description", ""},
               {"size", attribute.size()},        {"numElements", attribute.size() / sizeOf(declared)},
               {"elementSize", sizeOf(declared)}, {"type", nameOf(declared)},
               {"min", list(attribute.min)},      {"max", list(attribute.max)},
               {"scale", list(attribute.scale)},  {"offset", list(attribute.offset)}};
  if (wide) json[trueTypeKey] = nameOf(attribute.type);
  return json;
}

}  // namespace

Metadata parseMetadata(const std::string& text, const std::filesystem::path& path) {
  try {
    return parse(Json::parse(Json::accept(text) ? text : repaired(text)), path);
  } catch (const Json::exception&) {
    throw damagedFile(path, "it is not complete Potree 2.0 metadata");
  }
}

void writeMetadata(const std::filesystem::path& path, const Metadata& metadata) {
  const ScanInfo& info = metadata.info;
  Json attributes = Json::array();
  for (const Attribute& attribute : info.layout.attributes()) attributes.push_back(toJson(attribute));
  attributes[0]["min"] = toJson(info.bounds.min());
  attributes[0]["max"] = toJson(info.bounds.max());
  const Json json = {
      {"version", "2.0"},
      {"name", info.name},
      {"description", ""},
      {"points", info.points},
      {"projection", info.crs},
      {"hierarchy",
       {{"firstChunkSize", metadata.firstChunkBytes},
        {"stepSize", metadata.depth + 1},
        {"depth", metadata.depth}}},
      {"offset", toJson(info.quantisation.offset)},
      {"scale", toJson(info.quantisation.scale)},
      {"spacing", metadata.cube.sizes().x() / 128},
      {"boundingBox", {{"min", toJson(metadata.cube.min())}, {"max", toJson(metadata.cube.max())}}},
      {"encoding", "DEFAULT"},
      {standardTimeKey, info.standardGpsTime},
      {"attributes", attributes}};
  const std::string text = dump(json) + '\n';
  File(path, File::Mode::Create).write(0, std::as_bytes(std::span(text)));
}

}  // namespace lucerna::cloud::potree
