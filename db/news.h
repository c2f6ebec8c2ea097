#pragma once

#include "annotations/changes.h"

namespace lucerna::db {

template <class Value>
struct Updates {
  std::vector<Value> changed;  ///< As they are now, the new ones included.
  std::vector<decltype(Value::id)> removed;

  [[nodiscard]] bool empty() const { return changed.empty() && removed.empty(); }
};

/// What has happened to a project in a stretch of time.
struct News {
  Updates<annotations::Type> types;
  Updates<annotations::Group> groups;
  Updates<annotations::Annotation> annotations;
  Updates<annotations::Waypoint> waypoints;
  Updates<annotations::Tour> tours;
  Updates<annotations::KeptResult> results;
  Updates<annotations::ProjectMesh> meshes;
  Updates<annotations::NamedView> views;
  Updates<annotations::Measurement> measurements;
  bool siteChanged = false;  ///< Its scans, views or world.
  bool reload = false;       ///< Anything may have changed, and the updates are empty: read everything again.
  /// The titles of the annotations and tours that two people changed at once. Each now has an "(other
  /// version)".
  std::vector<std::string> conflicts;

  [[nodiscard]] bool empty() const {
    bool none = !siteChanged && !reload && conflicts.empty();
    annotations::forEachKind([&](const auto& updates) { none = none && updates.empty(); }, *this);
    return none;
  }
};

}  // namespace lucerna::db
