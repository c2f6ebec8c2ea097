#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <functional>

#include "annotations/json.h"
#include "core/progress.h"

namespace lucerna::app {

using annotations::Json;

/// Gets an object, and the key that it or its array stands under. Returns whether it has taken the object.
using JsonSink = std::function<bool(Json& object, std::string_view key)>;

/// Reads a JSON file of any size, offering each object as it ends. Returns what was not taken.
[[nodiscard]] Json streamJson(const std::filesystem::path& file, const JsonSink& sink, Progress& progress);

/// The member, or null if there is none or this is no object.
[[nodiscard]] const Json& memberOf(const Json& object, const char* key);
/// The string, or else empty.
[[nodiscard]] std::string textOf(const Json& value);
/// An array's elements, or else the value alone, or for null nothing.
[[nodiscard]] std::span<const Json> eachOf(const Json& value);
/// On one line.
[[nodiscard]] std::string jsonText(const Json& value);

}  // namespace lucerna::app
