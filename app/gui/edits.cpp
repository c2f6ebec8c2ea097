#include "app/gui/edits.h"

namespace lucerna::app::gui {
namespace {

std::optional<Annotation> stateOf(const Document& document, AnnotationId id) {
  const Annotation* found = document.find(id);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::optional<db::ProjectScan> stateOf(const Document& document, ScanId id) {
  const SiteScan* found = document.site().find(id);
  return found != nullptr ? std::optional(found->record) : std::nullopt;
}

bool liesOn(Document& document, const Annotation& annotation, ScanId scan) {
  const Selection* region = annotation.region ? document.region(*annotation.region) : nullptr;
  return region != nullptr &&
         std::ranges::all_of(region->parts, [&](const SelectionPart& part) { return part.scan() == scan; });
}

/// Takes one thing between two states, either of which may be that it does not exist.
template <class Value>
class Change final : public QUndoCommand {
public:
  using Id = decltype(Value::id);

  Change(Document& document, Id id, std::optional<Value> after, const QString& action)
      : QUndoCommand(action),
        document_(document),
        id_(id),
        before_(stateOf(document, id)),
        after_(std::move(after)) {}

  void undo() override { apply(before_); }
  void redo() override { apply(after_); }

private:
  void apply(const std::optional<Value>& state) {
    if (state) {
      document_.save(*state);
    } else {
      document_.remove(id_);
    }
  }

  Document& document_;
  Id id_;
  std::optional<Value> before_;
  std::optional<Value> after_;
};

}  // namespace

Edits::Edits(Document& document) : document_(document) {
  QObject::connect(&document, &Document::opened, &history_, &QUndoStack::clear);
}

void Edits::save(const Annotation& annotation, const QString& action) {
  check(annotation);
  if (stateOf(document_, annotation.id) == annotation) return;
  history_.push(new Change<Annotation>(document_, annotation.id, annotation, action));
}

void Edits::remove(AnnotationId annotation, const QString& action) {
  history_.push(new Change<Annotation>(document_, annotation, {}, action));
}

void Edits::save(const db::ProjectScan& scan, const QString& action) {
  history_.push(new Change<db::ProjectScan>(document_, scan.id, scan, action));
}

void Edits::place(ScanId scan, const Transform& placement, const QString& action) {
  const Site& site = document_.site();
  db::ProjectScan moved = site.find(scan)->record;
  moved.placement = placement;
  const Transform sceneToScan = site.find(scan)->placed.scanToScene.inverse();

  history_.beginMacro(action);
  save(moved, action);
  const Transform motion = site.find(scan)->placed.scanToScene * sceneToScan;
  for (Annotation annotation : std::vector(document_.annotations())) {
    if (site.scans.size() > 1 && !liesOn(document_, annotation, scan)) continue;
    annotation.position = site.world.toWorld(motion * site.world.toScene(annotation.position));
    save(annotation, action);
  }
  history_.endMacro();
}

void Edits::remove(ScanId scan, const QString& action) {
  history_.push(new Change<db::ProjectScan>(document_, scan, {}, action));
}

}  // namespace lucerna::app::gui
