#pragma once

#include <array>
#include <string_view>

#include "annotations/kept_result.h"
#include "annotations/measurement.h"
#include "annotations/project_mesh.h"
#include "annotations/tour.h"
#include "annotations/waypoint.h"

// The JSON keys of each value, named once for writing and for reading.
namespace lucerna::annotations::keys {

constexpr auto namesOf(TextSize /*any*/) {
  return std::to_array<std::string_view>({"small", "normal", "large"});
}

constexpr auto namesOf(Measure /*any*/) {
  return std::to_array<std::string_view>({"point", "distance", "height", "angle", "area"});
}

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

void keysOf(auto& key, Waypoint*) {
  key.always("position", &Waypoint::position);
  key("links", &Waypoint::links);
}

void keysOf(auto& key, Stop*) {
  key.always("id", &Stop::id);
  key("title", &Stop::title);
  key("text", &Stop::text);
  key.always("eye", &Stop::eye);
  key.always("target", &Stop::target);
  key("annotation", &Stop::annotation);
  key("view", &Stop::view);
  key("hidden_groups", &Stop::hiddenGroups);
}

void keysOf(auto& key, Tour*) {
  key.always("title", &Tour::title);
  key("picture", &Tour::picture);
  key("stops", &Tour::stops);
}

void keysOf(auto& key, MeasuredScan*) {
  key.always("id", &MeasuredScan::id);
  key("name", &MeasuredScan::name);
  key("fingerprint", &MeasuredScan::fingerprint);
  key.always("placement", &MeasuredScan::placement);
}

void keysOf(auto& key, KeptResult*) {
  key.always("name", &KeptResult::name);
  key("tool", &KeptResult::tool);
  key("created", &KeptResult::created);
  key("scans", &KeptResult::scans);
  key.always("report", &KeptResult::report);
  key("values", &KeptResult::values);
}

void keysOf(auto& key, ProjectMesh*) {
  key.always("name", &ProjectMesh::name);
  key.always("mesh", &ProjectMesh::mesh);
  key("visible", &ProjectMesh::visible);
  key.always("position", &ProjectMesh::position);
  key("turn", &ProjectMesh::turnDegrees);
  key("scale", &ProjectMesh::metresPerUnit);
}

void keysOf(auto& key, ClipBox*) {
  key.always("centre", &ClipBox::centre);
  key.always("size", &ClipBox::sizeMetres);
  key("heading", &ClipBox::headingRadians);
}

void keysOf(auto& key, ClipPlane*) {
  key.always("point", &ClipPlane::point);
  key.always("normal", &ClipPlane::normal);
}

void keysOf(auto& key, Clipping*) {
  key("box", &Clipping::box);
  key("planes", &Clipping::planes);
}

void keysOf(auto& key, RakingLight*) {
  key.always("bearing", &RakingLight::bearingRadians);
  key.always("height", &RakingLight::heightRadians);
}

void keysOf(auto& key, NamedView*) {
  key.always("name", &NamedView::name);
  key.always("eye", &NamedView::eye);
  key.always("heading", &NamedView::headingRadians);
  key.always("pitch", &NamedView::pitchRadians);
  key.always("focus", &NamedView::focusMetres);
  key("orthographic", &NamedView::isOrthographic);
  key("clipping", &NamedView::clipping);
  key("light", &NamedView::light);
  key("hidden_scans", &NamedView::hiddenScans);
  key("hidden_meshes", &NamedView::hiddenMeshes);
  key("hidden_groups", &NamedView::hiddenGroups);
}

void keysOf(auto& key, Measurement*) {
  key.always("name", &Measurement::name);
  key.always("measure", &Measurement::measure);
  key.always("points", &Measurement::points);
  key("annotation", &Measurement::annotation);
  key("visible", &Measurement::visible);
  key("created", &Measurement::created);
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

}  // namespace lucerna::annotations::keys
