#include "annotations/json.h"

#include <nlohmann/json.hpp>

#include <charconv>

#include "core/error.h"

namespace lucerna::annotations {
namespace {

constexpr std::array<std::string_view, 3> sizeNames{"small", "normal", "large"};

// Each of these names a value's keys once, for both directions.

void keysOf(auto& key, Stamp*) {
  key("author", &Stamp::author);
  key("time", &Stamp::time);
}

void keysOf(auto& key, Field*) {
  key("name", &Field::name);
  key("value", &Field::value);
}

void keysOf(auto& key, TextStyle*) {
  key.always("begin", &TextStyle::begin);
  key.always("end", &TextStyle::end);
  key("bold", &TextStyle::bold);
  key("italic", &TextStyle::italic);
  key("size", &TextStyle::size);
  key("link", &TextStyle::link);
}

void keysOf(auto& key, Attachment*) {
  key.always("id", &Attachment::id);
  key("title", &Attachment::title);
  key("description", &Attachment::description);
  key("category", &Attachment::category);
  key("file", &Attachment::file);
  key("source", &Attachment::source);
  key("media_type", &Attachment::mediaType);
  key("bytes", &Attachment::bytes);
  key("words", &Attachment::words);
}

void keysOf(auto& key, Annotation*) {
  key.always("title", &Annotation::title);
  key("text", &Annotation::text);
  key("styles", &Annotation::styles);
  key.always("position", &Annotation::position);
  key("colour", &Annotation::colour);
  key("visible", &Annotation::visible);
  key("region", &Annotation::region);
  key("type", &Annotation::type);
  key("priority", &Annotation::priority);
  key("published", &Annotation::published);
  key("group", &Annotation::group);
  key("keeps_colour", &Annotation::keepsColour);
  key("fields", &Annotation::fields);
  key("attachments", &Annotation::attachments);
  key("billboard", &Annotation::billboard);
  key("created", &Annotation::created);
  key("modified", &Annotation::modified);
}

void keysOf(auto& key, Group*) {
  key.always("name", &Group::name);
  key.always("colour", &Group::colour);
  key("visible", &Group::visible);
}

void keysOf(auto& key, Type*) {
  key.always("name", &Type::name);
  key("icon", &Type::icon);
  key("mesh", &Type::mesh);
}

/// The defaults, without the cost of a random id.
template <class Value>
Value blank() {
  if constexpr (requires { Value::id; })
    return {.id = {}};
  else
    return {};
}

template <class Value>
concept List = std::same_as<Value, std::vector<typename Value::value_type>>;
template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept Parsed = requires(std::string_view text) { Value::parse(text); };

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
  if constexpr (std::is_integral_v<Value>)
    return value;
  else if constexpr (std::same_as<Value, std::string>)
    return withoutNul(value);
  else if constexpr (std::same_as<Value, Priority>)
    return static_cast<int>(value);
  else if constexpr (std::same_as<Value, TextSize>)
    return sizeNames.at(static_cast<std::size_t>(value));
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

template <class Value>
Value read(const Json& json);

template <class Value>
struct KeyReader {
  const Json& json;
  Value value = blank<Value>();

  template <class Member>
  void always(const char* name, Member Value::* member) {
    value.*member = read<Member>(json.at(name));
  }
  void operator()(const char* name, auto member) {
    if (json.contains(name) && !json.at(name).is_null()) always(name, member);
  }
};

template <class Value>
Value read(const Json& json) {
  if constexpr (std::same_as<Value, bool>)
    return json.get<bool>();
  else if constexpr (std::is_integral_v<Value>) {
    if (!json.is_number_unsigned() || !std::in_range<Value>(json.get<std::uint64_t>()))
      throw Error("A number is out of range.");
    return json.get<Value>();
  } else if constexpr (std::same_as<Value, std::string>)
    return withoutNul(json.get<std::string>());
  else if constexpr (std::same_as<Value, Priority>)
    return static_cast<Priority>(read<std::uint8_t>(json));
  else if constexpr (std::same_as<Value, TextSize>) {
    const auto* name = std::ranges::find(sizeNames, json.get<std::string>());
    if (name == sizeNames.end()) throw Error("A text size is not small, normal or large.");
    return static_cast<TextSize>(name - sizeNames.begin());
  } else if constexpr (std::same_as<Value, Vector>)
    return Vector(json.get<std::array<double, 3>>().data());
  else if constexpr (std::same_as<Value, Colour>)
    return parseColour(json.get<std::string>());
  else if constexpr (std::same_as<Value, std::chrono::sys_seconds>)
    return parseTime(json.get<std::string>());
  else if constexpr (Parsed<Value>)
    return Value::parse(json.get<std::string>());
  else if constexpr (Optional<Value>)
    return read<typename Value::value_type>(json);
  else if constexpr (List<Value>) {
    Value list;
    for (const Json& item : json.get_ref<const Json::array_t&>())
      list.push_back(read<typename Value::value_type>(item));
    return list;
  } else {
    KeyReader<Value> reader{json};
    keysOf(reader, static_cast<Value*>(nullptr));
    return std::move(reader.value);
  }
}

template <class Value>
Value parsed(decltype(Value::id) id, std::string_view json) {
  try {
    auto value = read<Value>(Json::parse(json));
    value.id = id;
    check(value);
    return value;
  } catch (const Json::exception& cause) {
    throw Error("{:.200}", cause.what());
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

Annotation fromJson(AnnotationId id, std::string_view json) {
  return parsed<Annotation>(id, json);
}

Group fromJson(GroupId id, std::string_view json) {
  return parsed<Group>(id, json);
}

Type fromJson(TypeId id, std::string_view json) {
  return parsed<Type>(id, json);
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

const std::string& withoutNul(const std::string& text) {
  if (text.find('\0') != std::string::npos)
    throw Error("Cannot store a text with a NUL character. Remove it.");
  return text;
}

}  // namespace lucerna::annotations
