#include "annotations/json.h"

#include <nlohmann/json.hpp>

#include <charconv>

#include "annotations/json_keys.h"
#include "core/error.h"

namespace lucerna::annotations {
namespace {

using namespace keys;

template <class Value>
Json written(const Value& value);

template <class Value>
struct KeyWriter {
  const Value& value;
  Value usual = blank<Value>();
  Json json = Json::object();

  void always(const char* name, auto member) { json[name] = written(value.*member); }
  void operator()(const char* name, auto member) {
    if (value.*member != usual.*member) always(name, member);
  }
};

template <class Value>
Json written(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>)
    return value;
  else if constexpr (std::same_as<Value, std::string>)
    return withoutNul(value);
  else if constexpr (std::same_as<Value, Priority>)
    return static_cast<int>(value);
  else if constexpr (std::is_enum_v<Value>)
    return namesOf(value).at(static_cast<std::size_t>(value));
  else if constexpr (std::same_as<Value, Vector>)
    return Json::array({value.x(), value.y(), value.z()});
  else if constexpr (std::same_as<Value, Colour>)
    return colourText(value);
  else if constexpr (std::same_as<Value, std::chrono::sys_seconds>)
    return timeText(value);
  else if constexpr (Parsed<Value>)
    return value.text();
  else if constexpr (Optional<Value>)
    return written(*value);
  else if constexpr (List<Value>) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(written(item));
    return list;
  } else {
    KeyWriter<Value> writer{value};
    keysOf(writer, static_cast<Value*>(nullptr));
    return std::move(writer.json);
  }
}

}  // namespace

Json toJson(const Annotation& annotation) {
  check(annotation);
  return written(annotation);
}

Json toJson(const Group& group) {
  check(group);
  return written(group);
}

Json toJson(const Type& type) {
  check(type);
  return written(type);
}

Json toJson(const Waypoint& waypoint) {
  check(waypoint);
  return written(waypoint);
}

Json toJson(const Tour& tour) {
  check(tour);
  return written(tour);
}

Json toJson(const KeptResult& result) {
  check(result);
  return written(result);
}

Json toJson(const ProjectMesh& mesh) {
  check(mesh);
  return written(mesh);
}

Json toJson(const NamedView& view) {
  check(view);
  return written(view);
}

Json toJson(const Measurement& measurement) {
  check(measurement);
  return written(measurement);
}

std::string colourText(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue, colour.alpha);
}

Colour parseColour(std::string_view text) {
  std::uint32_t value = 0;
  if (text.size() != 9 || text[0] != '#' ||
      std::from_chars(&text[1], text.end(), value, 16).ptr != text.end()) {
    throw Error("'{:.20}' is not a colour like #rrggbbaa.", text);
  }
  const auto byte = [value](int shift) { return static_cast<std::uint8_t>(value >> shift); };
  return {byte(24), byte(16), byte(8), byte(0)};
}

std::string timeText(std::chrono::sys_seconds time) {
  using namespace std::chrono;
  if (time < sys_days(year(0) / 1 / 1) || time >= sys_days(year(10'000) / 1 / 1)) {
    throw Error("A time is not in the years 0 to 9999. Set the clock.");
  }
  const year_month_day date(floor<days>(time));
  const hh_mm_ss clock(time - floor<days>(time));
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()}, clock.hours().count(), clock.minutes().count(),
                     clock.seconds().count());
}

std::chrono::sys_seconds parseTime(std::string_view text) {
  using namespace std::chrono;
  constexpr std::string_view shape = "0000-00-00T00:00:00Z";
  const auto fits = [](char given, char wanted) {
    return wanted == '0' ? given >= '0' && given <= '9' : given == wanted;
  };
  if (std::ranges::equal(text, shape, fits)) {
    const auto pair = [&](std::size_t at) { return (text[at] - '0') * 10 + text[at + 1] - '0'; };
    const year_month_day date = year(pair(0) * 100 + pair(2)) / pair(5) / pair(8);
    if (date.ok() && pair(11) < 24 && pair(14) < 60 && pair(17) < 60) {
      return sys_days(date) + hours(pair(11)) + minutes(pair(14)) + seconds(pair(17));
    }
  }
  throw Error("'{:.30}' is not a time like 2026-03-01T09:30:00Z.", text);
}

std::string withoutNul(std::string_view text) {
  if (text.find('\0') != std::string::npos)
    throw Error("Cannot store a text with a NUL character. Remove it.");
  return std::string(text);
}

}  // namespace lucerna::annotations
