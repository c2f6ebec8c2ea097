#include "app/exchange/json_stream.h"

#include <fstream>

#include "core/error.h"

namespace lucerna::app {
namespace {

constexpr int maxJsonDepth = 64;
/// The parser searches an object for each new key, and an array for each new object.
constexpr std::size_t maxHeldKeys = 200'000;

}  // namespace

Json streamJson(const std::filesystem::path& file, const JsonSink& sink, Progress& progress) {
  struct Open {
    std::size_t heldBefore;
    std::string key;
  };
  std::ifstream in(file, std::ios::binary);
  progress.begin("Reading the file", std::filesystem::file_size(file));
  std::vector<Open> open{{}};
  std::size_t held = 0;
  std::streamoff done = 0;
  const auto onEvent = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > maxJsonDepth || held > maxHeldKeys) {
      throw Error(
          "It is nested over {} deep, or one part of it has over {} keys. Check that it holds annotations.",
          maxJsonDepth, maxHeldKeys);
    }
    if (event == Json::parse_event_t::object_start) {
      open.push_back({held++});
    } else if (event == Json::parse_event_t::key) {
      open.back().key = parsed.get<std::string>();
      ++held;
    } else if (event == Json::parse_event_t::object_end) {
      const std::size_t heldBefore = open.back().heldBefore;
      open.pop_back();
      if (!sink(parsed, open.back().key)) return true;
      held = heldBefore;
      const std::streamoff now = std::max<std::streamoff>(in.tellg(), done);
      progress.advance(now - std::exchange(done, now));
      return false;
    }
    return true;
  };
  return Json::parse(in, onEvent);
}

const Json& memberOf(const Json& object, const char* key) {
  static const Json none;
  const auto found = object.find(key);
  return found != object.end() ? *found : none;
}

std::string textOf(const Json& value) {
  return value.is_string() ? value.get<std::string>() : "";
}

std::span<const Json> eachOf(const Json& value) {
  if (value.is_array()) return value.get_ref<const Json::array_t&>();
  return {&value, value.is_null() ? 0U : 1U};
}

std::string jsonText(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace lucerna::app
