#include "app/gui/document/notes.h"

namespace lucerna::app::gui {
namespace {

template <class Value>
void update(Catalogue<Value>& catalogue, decltype(Value::id) id, std::optional<Value> value,
            Notes::Touched& touched) {
  std::optional<Value> before = catalogue.copyOf(id);
  if constexpr (std::is_same_v<Value, Annotation>) {
    if (before && value) before->version = value->version;  // One's own edit comes back with a new one.
    if (before != value) touched.annotations.insert(id);
  } else {
    touched.groupsOrTypes = touched.groupsOrTypes || before != value;
  }
  catalogue.set(id, std::move(value));
}

template <class Value>
void update(Catalogue<Value>& catalogue, const std::vector<annotations::Change<Value>>& changes,
            Notes::Touched& touched) {
  for (const annotations::Change<Value>& change : changes)
    update(catalogue, change.id(), applied(change, catalogue.copyOf(change.id())).value, touched);
}

template <class Value>
void update(Catalogue<Value>& catalogue, const db::Updates<Value>& updates, Notes::Touched& touched) {
  for (const auto id : updates.removed) update<Value>(catalogue, id, {}, touched);
  for (const Value& value : updates.changed) update<Value>(catalogue, value.id, value, touched);
}

}  // namespace

Notes Notes::of(db::Project& project) {
  return {Catalogue(project.annotations()), Catalogue(project.groups()), Catalogue(project.types())};
}

void Notes::apply(const Changes& changes, Touched& touched) {
  update(types, changes.types, touched);
  update(groups, changes.groups, touched);
  update(annotations, changes.annotations, touched);
}

void Notes::apply(const db::News& news, Touched& touched) {
  update(types, news.types, touched);
  update(groups, news.groups, touched);
  update(annotations, news.annotations, touched);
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

}  // namespace lucerna::app::gui
