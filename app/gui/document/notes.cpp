#include "app/gui/document/notes.h"

namespace lucerna::app::gui {
namespace {

template <class Value>
bool& flagOf(Notes::Touched& touched) {
  if constexpr (std::is_same_v<Value, Waypoint>) return touched.graph;
  if constexpr (std::is_same_v<Value, annotations::Tour>) return touched.tours;
  if constexpr (std::is_same_v<Value, annotations::KeptResult>) return touched.results;
  if constexpr (std::is_same_v<Value, annotations::ProjectMesh>) return touched.meshes;
  if constexpr (std::is_same_v<Value, annotations::NamedView>) return touched.views;
  if constexpr (std::is_same_v<Value, annotations::Measurement>) return touched.measurements;
  return touched.groupsOrTypes;
}

/// Sets values, and notes which that changes.
struct Update {
  template <class Value>
  void operator()(Catalogue<Value>& catalogue, const std::vector<annotations::Change<Value>>& changes) const {
    for (const annotations::Change<Value>& change : changes)
      set(catalogue, change.id(), applied(change, catalogue.copyOf(change.id())).value);
  }

  template <class Value>
  void operator()(Catalogue<Value>& catalogue, const db::Updates<Value>& updates) const {
    for (const auto id : updates.removed) set<Value>(catalogue, id, {});
    for (const Value& value : updates.changed) set<Value>(catalogue, value.id, value);
  }

  template <class Value>
  void set(Catalogue<Value>& catalogue, decltype(Value::id) id, std::optional<Value> value) const {
    std::optional<Value> before = catalogue.copyOf(id);
    if constexpr (std::is_same_v<Value, Annotation>) {
      if (value && !value->published && audience == Audience::Visitors) value.reset();
      if (before && value) before->version = value->version;  // One's own edit comes back with a new one.
      if (before != value) touched.annotations.insert(id);
    } else if (before != value) {
      flagOf<Value>(touched) = true;
    }
    catalogue.set(id, std::move(value));
  }

  Notes::Touched& touched;
  Audience audience;
};

}  // namespace

Notes Notes::of(db::Project& project, Audience audience) {
  std::vector<Annotation> all = project.annotations();
  if (audience == Audience::Visitors) std::erase_if(all, std::not_fn(&Annotation::published));
  return {Catalogue(std::move(all)),         Catalogue(project.groups()),
          Catalogue(project.types()),        Catalogue(project.waypoints()),
          Catalogue(project.tours()),        Catalogue(project.results()),
          Catalogue(project.meshes()),       Catalogue(project.views()),
          Catalogue(project.measurements()), audience};
}

void Notes::apply(const Changes& changes, Touched& touched) {
  annotations::forEachKind(Update{touched, audience}, *this, changes);
}

void Notes::apply(const db::News& news, Touched& touched) {
  annotations::forEachKind(Update{touched, audience}, *this, news);
}

const Group* Notes::groupOf(const Annotation& annotation) const {
  return annotation.group ? groups.find(*annotation.group) : nullptr;
}

const annotations::Type* Notes::typeNamed(const std::string& name) const {
  for (const annotations::Type& type : types.all()) {
    if (type.name == name) return &type;
  }
  return nullptr;
}

bool Notes::hasIcon(const ContentHash& blob) const {
  return std::ranges::count(types.all(), blob, &annotations::Type::mesh) > 0;
}

}  // namespace lucerna::app::gui
