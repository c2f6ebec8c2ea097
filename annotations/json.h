#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

#include "annotations/kept_result.h"
#include "annotations/measurement.h"
#include "annotations/project_mesh.h"
#include "annotations/tour.h"
#include "annotations/waypoint.h"

// Values as JSON objects, for projects and for exports. docs/projects.md has the keys.
namespace lucerna::annotations {

using Json = nlohmann::ordered_json;

/// Everything but the value's own `id` and `version`. Keys at their default are left out, and equal values
/// give equal JSON. These throw Error for a value that fails `check`, or has a NUL character.
[[nodiscard]] Json toJson(const Annotation& annotation);
[[nodiscard]] Json toJson(const Group& group);
[[nodiscard]] Json toJson(const Type& type);
[[nodiscard]] Json toJson(const Waypoint& waypoint);
[[nodiscard]] Json toJson(const Tour& tour);
[[nodiscard]] Json toJson(const KeptResult& result);
[[nodiscard]] Json toJson(const ProjectMesh& mesh);
[[nodiscard]] Json toJson(const Measurement& measurement);
[[nodiscard]] Json toJson(const NamedView& view);

/// From the text of such an object, whose other keys are ignored. These throw Error if it is not one, or the
/// value fails `check`.
[[nodiscard]] Annotation fromJson(AnnotationId id, std::string_view json);
[[nodiscard]] Group fromJson(GroupId id, std::string_view json);
[[nodiscard]] Type fromJson(TypeId id, std::string_view json);
[[nodiscard]] Waypoint fromJson(WaypointId id, std::string_view json);
[[nodiscard]] Tour fromJson(TourId id, std::string_view json);
[[nodiscard]] KeptResult fromJson(ResultId id, std::string_view json);
[[nodiscard]] ProjectMesh fromJson(MeshId id, std::string_view json);
[[nodiscard]] Measurement fromJson(MeasurementId id, std::string_view json);
[[nodiscard]] NamedView fromJson(ViewId id, std::string_view json);

/// As "#rrggbbaa".
[[nodiscard]] std::string colourText(Colour colour);
[[nodiscard]] Colour parseColour(std::string_view text);
/// As "2026-03-01T09:30:00Z", for the years 0 to 9999.
[[nodiscard]] std::string timeText(std::chrono::sys_seconds time);
[[nodiscard]] std::chrono::sys_seconds parseTime(std::string_view text);

/// Returns `text`. Throws Error if it has a NUL character, which no database or file name can hold.
[[nodiscard]] std::string withoutNul(std::string_view text);

}  // namespace lucerna::annotations
