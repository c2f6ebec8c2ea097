#pragma once

#include <set>

#include "annotations/changes.h"
#include "app/gui/document/catalogue.h"
#include "db/project.h"

namespace lucerna::app::gui {

using annotations::Annotation;
using annotations::Changes;
using annotations::ContentHash;
using annotations::Group;
using annotations::GroupId;
using annotations::Waypoint;
using annotations::WaypointId;

/// For visitors, drafts do not exist.
enum class Audience { Staff, Visitors };

/// A project's annotations with their groups and types, its graph and its tours, in memory.
struct Notes {
  /// What an update has changed.
  struct Touched {
    std::set<AnnotationId> annotations;  ///< Added, changed or removed.
    bool groupsOrTypes = false;
    bool graph = false;
    bool tours = false;
    bool results = false;
    bool meshes = false;
    bool measurements = false;
    bool views = false;

    [[nodiscard]] static Touched all() { return {{}, true, true, true, true, true, true, true}; }
  };

  /// Slow: for a worker.
  [[nodiscard]] static Notes of(db::Project& project, Audience audience);

  /// Merges the edit as the database will.
  void apply(const Changes& changes, Touched& touched);
  void apply(const db::News& news, Touched& touched);

  /// Null if it is in none.
  [[nodiscard]] const Group* groupOf(const Annotation& annotation) const;
  [[nodiscard]] bool shows(const Annotation& annotation) const {
    return isVisibleIn(groupOf(annotation), annotation);
  }
  [[nodiscard]] Colour colourOf(const Annotation& annotation) const {
    return colourIn(groupOf(annotation), annotation);
  }
  /// Null unless the user has chosen an icon for types of this name.
  [[nodiscard]] const annotations::Type* typeNamed(const std::string& name) const;
  /// Whether this blob is the mesh of a type's icon.
  [[nodiscard]] bool hasIcon(const ContentHash& blob) const;

  Catalogue<Annotation> annotations;
  Catalogue<Group> groups;
  Catalogue<annotations::Type> types;
  Catalogue<Waypoint> waypoints;
  Catalogue<annotations::Tour> tours;
  Catalogue<annotations::KeptResult> results;
  Catalogue<annotations::ProjectMesh> meshes;
  Catalogue<annotations::NamedView> views;
  Catalogue<annotations::Measurement> measurements;
  Audience audience = Audience::Staff;
};

}  // namespace lucerna::app::gui
