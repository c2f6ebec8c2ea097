#pragma once

#include "annotations/kept_result.h"
#include "annotations/measurement.h"
#include "annotations/project_mesh.h"
#include "annotations/tour.h"
#include "annotations/waypoint.h"

namespace lucerna::annotations {

/// Takes one thing from a state to another. Either may be that it does not exist, but not both.
template <class Value>
struct Change {
  std::optional<Value> before;
  std::optional<Value> after;

  [[nodiscard]] auto id() const { return after ? after->id : before->id; }
};

/// Calls `visit` for each kind of value, with what each of `sets` has of that kind.
void forEachKind(auto visit, auto&... sets) {
  visit(sets.types...);
  visit(sets.groups...);
  visit(sets.annotations...);
  visit(sets.waypoints...);
  visit(sets.tours...);
  visit(sets.results...);
  visit(sets.views...);
  visit(sets.measurements...);
  visit(sets.meshes...);
}

/// One edit, which is saved whole or not at all.
struct Changes {
  std::vector<Change<Type>> types;
  std::vector<Change<Group>> groups;
  std::vector<Change<Annotation>> annotations;
  std::vector<Change<Waypoint>> waypoints;
  std::vector<Change<Tour>> tours;
  std::vector<Change<KeptResult>> results;
  std::vector<Change<ProjectMesh>> meshes;
  std::vector<Change<NamedView>> views;
  std::vector<Change<Measurement>> measurements;

  [[nodiscard]] bool empty() const;
  /// The edit that undoes this one.
  [[nodiscard]] Changes reversed() const;
};

template <class Value>
struct Outcome {
  std::optional<Value> value;
  /// Whether both sides changed the same thing in different ways. Then `value` has the change's way, and
  /// whoever applies it must keep the current state too.
  bool conflict = false;
};

/// What a change makes of a thing that somebody else may have changed meanwhile: a three-way merge. Only the
/// properties that it changes are touched; fields, attachments, links and stops count one by one. A change
/// beats a removal, whichever came first. Applying a change twice is like applying it once.
[[nodiscard]] Outcome<Annotation> applied(const Change<Annotation>& change,
                                          const std::optional<Annotation>& current);
[[nodiscard]] Outcome<Group> applied(const Change<Group>& change, const std::optional<Group>& current);
[[nodiscard]] Outcome<Type> applied(const Change<Type>& change, const std::optional<Type>& current);
[[nodiscard]] Outcome<Waypoint> applied(const Change<Waypoint>& change,
                                        const std::optional<Waypoint>& current);
[[nodiscard]] Outcome<Tour> applied(const Change<Tour>& change, const std::optional<Tour>& current);
[[nodiscard]] Outcome<KeptResult> applied(const Change<KeptResult>& change,
                                          const std::optional<KeptResult>& current);
[[nodiscard]] Outcome<ProjectMesh> applied(const Change<ProjectMesh>& change,
                                           const std::optional<ProjectMesh>& current);

[[nodiscard]] Outcome<NamedView> applied(const Change<NamedView>& change,
                                         const std::optional<NamedView>& current);
[[nodiscard]] Outcome<Measurement> applied(const Change<Measurement>& change,
                                           const std::optional<Measurement>& current);

}  // namespace lucerna::annotations
