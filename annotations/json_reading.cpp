// simdjson reads, as it is several times as fast as nlohmann-json and opening a project waits for it.
#include <fmt/format.h>
#include <simdjson.h>

#include "annotations/json.h"
#include "annotations/json_keys.h"
#include "core/error.h"

namespace lucerna::annotations {
namespace {

using simdjson::dom::element;

template <class Value>
void read(element json, Value& value);

/// Reads one key of an object into the member that has it, if any.
template <class Value>
struct KeyReader {
  Value& value;
  std::string_view key;
  element json;

  template <std::size_t Size>
  void operator()(const char (&name)[Size], auto member) {
    if (key == std::string_view(name, Size - 1) && !json.is_null()) read(json, value.*member);
  }
  template <std::size_t Size>
  void always(const char (&name)[Size], auto member) {
    if (key == std::string_view(name, Size - 1)) read(json, value.*member);
  }
};

struct RequiredKeys {
  simdjson::dom::object json;

  void operator()(std::string_view /*name*/, auto /*member*/) {}
  void always(std::string_view name, auto /*member*/) {
    if (json[name].error() != simdjson::SUCCESS) throw Error("The key '{}' is missing.", name);
  }
};

template <class Value>
void readObject(simdjson::dom::object json, Value& value) {
  RequiredKeys required{json};
  keys::keysOf(required, &value);
  for (const auto field : json) {
    KeyReader<Value> reader{value, field.key, field.value};
    keys::keysOf(reader, &value);
  }
}

template <class Number>
Number wholeNumber(element json) {
  if (!json.is_uint64() || !std::in_range<Number>(json.get_uint64().value()))
    throw Error("A number is out of range.");
  return static_cast<Number>(json.get_uint64().value());
}

Vector vectorOf(simdjson::dom::array json) {
  if (json.size() != 3) throw Error("A position does not have three numbers.");
  return {double(json.at(0)), double(json.at(1)), double(json.at(2))};
}

template <class Enumeration>
Enumeration named(std::string_view name) {
  constexpr auto names = keys::namesOf(Enumeration());
  const auto* found = std::ranges::find(names, name);
  if (found == names.end()) throw Error("'{:.30}' is not one of {}.", name, fmt::join(names, ", "));
  return static_cast<Enumeration>(found - names.begin());
}

template <class Value>
Value readNew(element json) {
  if constexpr (keys::Parsed<Value>) {
    return Value::parse(json);
  } else {
    auto value = keys::blank<Value>();
    read(json, value);
    return value;
  }
}

template <class Value>
void read(element json, Value& value) {
  if constexpr (std::same_as<Value, bool> || std::same_as<Value, double>) {
    value = Value(json);
  } else if constexpr (std::is_integral_v<Value>) {
    value = wholeNumber<Value>(json);
  } else if constexpr (std::same_as<Value, std::string>) {
    value = withoutNul(json);
  } else if constexpr (std::same_as<Value, Priority>) {
    value = static_cast<Priority>(wholeNumber<std::uint8_t>(json));
  } else if constexpr (std::is_enum_v<Value>) {
    value = named<Value>(json);
  } else if constexpr (std::same_as<Value, Vector>) {
    value = vectorOf(json);
  } else if constexpr (std::same_as<Value, Colour>) {
    value = parseColour(json);
  } else if constexpr (std::same_as<Value, std::chrono::sys_seconds>) {
    value = parseTime(json);
  } else if constexpr (keys::Parsed<Value>) {
    value = Value::parse(json);
  } else if constexpr (keys::Optional<Value>) {
    value = readNew<typename Value::value_type>(json);
  } else if constexpr (keys::List<Value>) {
    value.clear();
    for (const element item : simdjson::dom::array(json))
      value.push_back(readNew<typename Value::value_type>(item));
  } else {
    readObject(json, value);
  }
}

template <class Value>
Value parsed(decltype(Value::id) id, std::string_view json) {
  thread_local simdjson::dom::parser parser;  // It keeps its buffers.
  try {
    Value value{.id = id};
    readObject(parser.parse(json.data(), json.size()), value);
    check(value);
    return value;
  } catch (const simdjson::simdjson_error& cause) {
    throw Error("{}", cause.what());
  }
}

}  // namespace

Annotation fromJson(AnnotationId id, std::string_view json) {
  return parsed<Annotation>(id, json);
}

Group fromJson(GroupId id, std::string_view json) {
  return parsed<Group>(id, json);
}

Type fromJson(TypeId id, std::string_view json) {
  return parsed<Type>(id, json);
}

Waypoint fromJson(WaypointId id, std::string_view json) {
  return parsed<Waypoint>(id, json);
}

Tour fromJson(TourId id, std::string_view json) {
  return parsed<Tour>(id, json);
}

ProjectMesh fromJson(MeshId id, std::string_view json) {
  return parsed<ProjectMesh>(id, json);
}

NamedView fromJson(ViewId id, std::string_view json) {
  return parsed<NamedView>(id, json);
}

Measurement fromJson(MeasurementId id, std::string_view json) {
  return parsed<Measurement>(id, json);
}

KeptResult fromJson(ResultId id, std::string_view json) {
  return parsed<KeptResult>(id, json);
}

}  // namespace lucerna::annotations
