#include "app/gui/document/edits.h"

#include <nlohmann/json.hpp>

#include "annotations/json.h"
#include "app/author.h"

namespace lucerna::app::gui {
namespace {

class NotesCommand final : public QUndoCommand {
public:
  NotesCommand(Document& document, Changes changes, const QString& action)
      : QUndoCommand(action), document_(document), changes_(std::move(changes)) {}

  void undo() override { document_.apply(changes_.reversed()); }
  void redo() override { document_.apply(changes_); }

private:
  Document& document_;
  Changes changes_;
};

class ScanCommand final : public QUndoCommand {
public:
  ScanCommand(Document& document, annotations::Change<db::ProjectScan> change, const QString& action)
      : QUndoCommand(action), document_(document), change_(std::move(change)) {}

  void undo() override { apply(change_.before); }
  void redo() override { apply(change_.after); }

private:
  void apply(const std::optional<db::ProjectScan>& state) {
    if (state) {
      document_.save(*state);
    } else {
      document_.remove(change_.id());
    }
  }

  Document& document_;
  annotations::Change<db::ProjectScan> change_;
};

template <class Value>
bool onlyShowsOrHides(const annotations::Change<Value>& change) {
  if (!change.before || !change.after) return false;
  Value shown = *change.before;
  shown.visible = change.after->visible;
  return shown == *change.after;
}

/// Drops those that change nothing, and throws for one that could not be stored.
template <class Value>
void vet(std::vector<annotations::Change<Value>>& changes) {
  std::erase_if(changes, [](const auto& change) { return change.before == change.after; });
  for (const auto& change : changes) {
    if (change.after) std::ignore = toJson(*change.after);
  }
}

/// By its place, or where scans overlap, by its region.
bool standsOn(Document& document, const Annotation& annotation, const SiteScan& scan) {
  const Site& site = document.site();
  if (site.scans.size() == 1) return true;
  const auto holds = [&](const SiteScan& one) {
    if (!one.isOpen()) return false;
    const Box box = one.placed.sceneBounds();
    return box.exteriorDistance(site.world.toScene(annotation.position)) <= box.diagonal().norm() / 20;
  };
  if (!holds(scan)) return false;
  if (std::ranges::count_if(site.scans, holds) == 1) return true;
  return annotation.region &&
         std::ranges::all_of(document.media().regionNow(*annotation.region).parts,
                             [&](const SelectionPart& part) { return part.scan() == scan.record.id; });
}

void moveGuidance(Changes& changes, const Notes& notes, const std::function<Vector(const Vector&)>& moved) {
  for (const Waypoint& waypoint : notes.waypoints.all())
    changes.waypoints.emplace_back(waypoint, waypoint).after->position = moved(waypoint.position);
  for (const annotations::Tour& tour : notes.tours.all()) {
    for (annotations::Stop& stop : changes.tours.emplace_back(tour, tour).after->stops)
      std::tie(stop.eye, stop.target) = std::pair(moved(stop.eye), moved(stop.target));
  }
}

}  // namespace

Edits::Edits(Document& document) : document_(document) {
  QObject::connect(&document, &Document::opened, &history_, &QUndoStack::clear);
}

void Edits::apply(Changes changes, const QString& action) {
  forEachKind([](auto& list) { vet(list); }, changes);
  if (changes.empty()) return;
  if (!changes.types.empty() || !changes.waypoints.empty() || !changes.tours.empty() ||
      !changes.results.empty() || !changes.views.empty() ||
      !std::ranges::all_of(changes.measurements, onlyShowsOrHides<annotations::Measurement>) ||
      !std::ranges::all_of(changes.meshes, onlyShowsOrHides<annotations::ProjectMesh>) ||
      !std::ranges::all_of(changes.groups, onlyShowsOrHides<Group>))
    requireWritable();
  const annotations::Stamp now = stampNow();
  for (annotations::Change<Annotation>& change : changes.annotations) {
    if (onlyShowsOrHides(change)) continue;
    requireWritable();
    if (!change.after) continue;
    if (!change.before) change.after->created = now;
    change.after->modified = now;
  }
  applyAsGiven(std::move(changes), action);
}

void Edits::applyAsGiven(Changes changes, const QString& action) {
  if (!changes.empty()) history_.push(new NotesCommand(document_, std::move(changes), action));
}

void Edits::change(std::optional<Annotation> before, Annotation after, const QString& action) {
  apply({.annotations = {{std::move(before), std::move(after)}}}, action);
}

void Edits::changeEach(const std::set<AnnotationId>& ids, const std::function<void(Annotation&)>& change,
                       const QString& action) {
  apply(changesOf(ids, change), action);
}

Changes Edits::changesOf(const std::set<AnnotationId>& ids, const std::function<void(Annotation&)>& change) {
  document_.collectEdits();
  Changes changes;
  for (const AnnotationId id : ids) {
    if (const Annotation* annotation = document_.find(id))
      change(*changes.annotations.emplace_back(*annotation, *annotation).after);
  }
  return changes;
}

void Edits::remove(const std::set<AnnotationId>& ids, const QString& action) {
  Changes changes = changesOf(ids, [](Annotation&) {});
  for (annotations::Change<Annotation>& change : changes.annotations) change.after.reset();
  apply(std::move(changes), action);
}

void Edits::changeGroup(GroupId id, const std::function<void(Group&)>& change, const QString& action) {
  const std::optional<Group> before = document_.notes().groups.copyOf(id);
  if (!before) return;
  Group after = *before;
  change(after);
  apply({.groups = {{before, after}}}, action);
}

void Edits::save(const db::ProjectScan& scan, const QString& action) {
  const SiteScan* known = document_.site().find(scan.id);
  const annotations::Change<db::ProjectScan> change{
      known != nullptr ? std::optional(known->record) : std::nullopt, scan};
  if (known == nullptr || known->record.visible == scan.visible) requireWritable();
  history_.push(new ScanCommand(document_, change, action));
}

void Edits::remove(ScanId scan, const QString& action) {
  requireWritable();
  history_.push(new ScanCommand(document_, {document_.site().find(scan)->record, {}}, action));
}

void Edits::place(ScanId scan, const Transform& placement, const QString& action) {
  requireWritable();
  const SiteScan& before = *document_.site().find(scan);
  SiteScan after = before;
  after.record.placement = placement;
  after.update(db::ProjectScan(after.record));
  const Transform motion = after.placed.scanToScene * before.placed.scanToScene.inverse();

  std::set<AnnotationId> riders;
  for (const Annotation& annotation : document_.notes().annotations.all()) {
    if (standsOn(document_, annotation, before)) riders.insert(annotation.id);
  }
  const auto moved = [&, &world = document_.site().world](const Vector& place) {
    return world.toWorld(motion * world.toScene(place));
  };
  Changes changes =
      changesOf(riders, [&](Annotation& annotation) { annotation.position = moved(annotation.position); });
  if (document_.site().scans.size() == 1) moveGuidance(changes, document_.notes(), moved);
  const bool isAlone = document_.site().scans.size() == 1;
  for (const annotations::Measurement& measurement : document_.notes().measurements.all()) {
    const Annotation atItsStart{.position = measurement.points.front()};
    if (!isAlone && !(measurement.annotation ? riders.contains(*measurement.annotation)
                                             : standsOn(document_, atItsStart, before)))
      continue;
    for (Vector& point : changes.measurements.emplace_back(measurement, measurement).after->points)
      point = moved(point);
  }
  history_.beginMacro(action);
  const auto end = qScopeGuard([this] { history_.endMacro(); });
  save(after.record, action);
  apply(std::move(changes), action);
}

void Edits::requireWritable() const {
  if (document_.isReadOnly())
    throw Error("This project is read-only. File > Save Project As makes a copy to edit.");
}

}  // namespace lucerna::app::gui
