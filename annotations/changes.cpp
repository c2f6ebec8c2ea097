#include "annotations/changes.h"

#include <algorithm>
#include <map>

namespace lucerna::annotations {
namespace {

/// Brings what one side made of `base` into `merged`, which starts as the other side's.
template <class Value>
struct Merge {
  const Value& base;
  const Value& ours;
  Value& merged;
  bool& conflict;

  /// Members that only make sense together.
  template <class... Members>
  void work(Members... members) const {
    const auto same = [&](const Value& a, const Value& b) { return ((a.*members == b.*members) && ...); };
    if (same(base, ours)) return;
    conflict = conflict || !(same(merged, base) || same(merged, ours));
    ((merged.*members = ours.*members), ...);
  }

  /// Members that hold nobody's work, so that the later change simply wins.
  template <class... Members>
  void settings(Members... members) const {
    ((merged.*members = ours.*members == base.*members ? merged.*members : ours.*members), ...);
  }
};

void merge(const Merge<Field>& field) {
  field.work(&Field::value);
}

void merge(const Merge<Attachment>& attachment) {
  for (const auto caption : {&Attachment::title, &Attachment::description, &Attachment::category})
    attachment.work(caption);
  attachment.work(&Attachment::file, &Attachment::source, &Attachment::mediaType, &Attachment::bytes,
                  &Attachment::words);
}

void merge(const Merge<Group>& group) {
  group.work(&Group::name);
  group.settings(&Group::colour, &Group::visible);
}

void merge(const Merge<Type>& type) {
  type.work(&Type::name);
  type.work(&Type::icon, &Type::mesh);
}

void merge(const Merge<Waypoint>& waypoint) {
  waypoint.settings(&Waypoint::position);
  std::vector<WaypointId>& links = waypoint.merged.links;
  const auto has = [](const std::vector<WaypointId>& list, WaypointId link) {
    return std::ranges::count(list, link) > 0;
  };
  if (links == waypoint.base.links) links = waypoint.ours.links;
  std::erase_if(links, [&](WaypointId link) {
    return has(waypoint.base.links, link) && !has(waypoint.ours.links, link);
  });
  for (const WaypointId link : waypoint.ours.links) {
    if (!has(waypoint.base.links, link) && !has(links, link)) links.push_back(link);
  }
}

void merge(const Merge<Stop>& stop) {
  stop.work(&Stop::title);
  stop.work(&Stop::text);
  stop.work(&Stop::eye, &Stop::target);
  stop.settings(&Stop::annotation, &Stop::view, &Stop::hiddenGroups);
}

/// Items are told apart by `key`, and those with equal keys by their order.
template <class Item, class Key>
void mergeItems(const Merge<std::vector<Item>>& list, Key Item::* key) {
  if (list.ours == list.base) return;
  if (list.merged == list.base) {
    list.merged = list.ours;
    return;
  }
  using Place = std::pair<Key, int>;
  const auto forEach = [key](const std::vector<Item>& items, auto visit) {
    std::map<Key, int> counts;
    for (const Item& item : items) visit(Place(item.*key, counts[item.*key]++), item);
  };
  std::map<Place, Item> base;
  std::map<Place, Item> ours;
  forEach(list.base, [&](const Place& place, const Item& item) { base.emplace(place, item); });
  forEach(list.ours, [&](const Place& place, const Item& item) { ours.emplace(place, item); });
  const auto isAsBefore = [&](const Place& place, const Item& item) {
    return base.contains(place) && base.at(place) == item;
  };

  std::vector<Item> merged;
  forEach(list.merged, [&](const Place& place, const Item& item) {
    const auto our = ours.extract(place);
    if (!our && isAsBefore(place, item)) return;
    merged.push_back(item);
    if (our)
      merge(Merge<Item>{base.contains(place) ? base.at(place) : Item(), our.mapped(), merged.back(),
                        list.conflict});
  });
  forEach(list.ours, [&](const Place& place, const Item& item) {
    if (ours.contains(place) && !isAsBefore(place, item)) merged.push_back(item);
  });
  list.merged = std::move(merged);
}

void merge(const Merge<Annotation>& note) {
  using A = Annotation;
  note.work(&A::title);
  note.work(&A::text, &A::styles);
  note.work(&A::position);
  note.work(&A::region);
  note.work(&A::type);
  note.settings(&A::colour, &A::keepsColour, &A::visible, &A::priority, &A::published, &A::group,
                &A::billboard, &A::created, &A::modified);
  mergeItems({note.base.fields, note.ours.fields, note.merged.fields, note.conflict}, &Field::name);
  mergeItems({note.base.attachments, note.ours.attachments, note.merged.attachments, note.conflict},
             &Attachment::id);
}

void merge(const Merge<Tour>& tour) {
  tour.work(&Tour::title);
  tour.settings(&Tour::picture);
  mergeItems({tour.base.stops, tour.ours.stops, tour.merged.stops, tour.conflict}, &Stop::id);
}

void merge(const Merge<KeptResult>& result) {
  result.settings(&KeptResult::name);
}

void merge(const Merge<ProjectMesh>& mesh) {
  using M = ProjectMesh;
  mesh.settings(&M::name, &M::mesh, &M::visible, &M::position, &M::turnDegrees, &M::metresPerUnit);
}

void merge(const Merge<NamedView>& view) {
  using V = NamedView;
  view.settings(&V::name);
  view.work(&V::eye, &V::headingRadians, &V::pitchRadians, &V::focusMetres, &V::isOrthographic, &V::clipping,
            &V::light, &V::hiddenScans, &V::hiddenMeshes, &V::hiddenGroups);
}

void merge(const Merge<Measurement>& measurement) {
  measurement.settings(&Measurement::name, &Measurement::annotation, &Measurement::visible);
  measurement.work(&Measurement::measure, &Measurement::points);
}

/// Saving and undoing leave their traces, which are no change.
bool isUnchanged(const Annotation& before, Annotation now) {
  now.version = before.version;
  now.modified = before.modified;
  return before == now;
}

template <class Value>
bool isUnchanged(const Value& before, const Value& now) {
  return before == now;
}

template <class Value>
Outcome<Value> outcomeOf(const Change<Value>& change, const std::optional<Value>& current) {
  if (!current) return {change.after};
  if (!change.after) return {isUnchanged(*change.before, *current) ? std::nullopt : current};
  if (!change.before) {
    return isUnchanged(*change.after, *current) ? Outcome<Value>{current}
                                                : Outcome<Value>{change.after, true};
  }
  Outcome<Value> outcome{current};
  merge(Merge<Value>{*change.before, *change.after, *outcome.value, outcome.conflict});
  return outcome;
}

}  // namespace

bool Changes::empty() const {
  std::size_t count = 0;
  forEachKind([&](const auto& changes) { count += changes.size(); }, *this);
  return count == 0;
}

Changes Changes::reversed() const {
  Changes back = *this;
  const auto turn = [](auto& changes) {
    std::ranges::reverse(changes);
    for (auto& change : changes) std::swap(change.before, change.after);
  };
  forEachKind(turn, back);
  return back;
}

Outcome<Annotation> applied(const Change<Annotation>& change, const std::optional<Annotation>& current) {
  return outcomeOf(change, current);
}

Outcome<Group> applied(const Change<Group>& change, const std::optional<Group>& current) {
  return outcomeOf(change, current);
}

Outcome<Type> applied(const Change<Type>& change, const std::optional<Type>& current) {
  return outcomeOf(change, current);
}

Outcome<Waypoint> applied(const Change<Waypoint>& change, const std::optional<Waypoint>& current) {
  // A second one in the same place would be no use to anybody.
  return {outcomeOf(change, current).value};
}

Outcome<Tour> applied(const Change<Tour>& change, const std::optional<Tour>& current) {
  return outcomeOf(change, current);
}

Outcome<KeptResult> applied(const Change<KeptResult>& change, const std::optional<KeptResult>& current) {
  return {outcomeOf(change, current).value};
}

Outcome<ProjectMesh> applied(const Change<ProjectMesh>& change, const std::optional<ProjectMesh>& current) {
  return {outcomeOf(change, current).value};
}

Outcome<NamedView> applied(const Change<NamedView>& change, const std::optional<NamedView>& current) {
  return {outcomeOf(change, current).value};
}

Outcome<Measurement> applied(const Change<Measurement>& change, const std::optional<Measurement>& current) {
  return {outcomeOf(change, current).value};
}

}  // namespace lucerna::annotations
