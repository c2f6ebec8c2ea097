#pragma once

#include <variant>

#include "annotations/annotation.h"
#include "app/demo/exhibits.h"

namespace lucerna::app {

/// One of the demo's notes, before it is given its place in a particular catacomb.
struct ScriptedNote {
  /// A round patch of a floor or wall. With no radius the note has no region.
  struct Patch {
    double radiusMetres = 0;
  };
  /// The nearest feature of a kind, the nearest fresco of a name, or just the place.
  using Subject = std::variant<cloud::demo::FeatureKind, std::string_view, Patch>;

  const char* title;
  const char* type;
  int priority;
  Subject subject;
  std::size_t chamber;         ///< Of the plan.
  std::array<double, 3> near;  ///< In metres from the middle of its floor.
  const char* html;
  std::vector<annotations::Field> fields;
  std::vector<Exhibit> exhibits;
  const char* group = "";
  bool hasBillboard = false;  ///< Its first exhibit.
  bool isDraft = false;
};

[[nodiscard]] std::vector<ScriptedNote> demoScript();

}  // namespace lucerna::app
