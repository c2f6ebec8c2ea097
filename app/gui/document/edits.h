#pragma once

#include <QUndoStack>

#include "app/gui/document/document.h"

namespace lucerna::app::gui {

/// The changes that a user makes to the document, each of which can be undone and redone. `action` names it
/// in the Edit menu. Undoing takes back just that change, and not what a colleague has done since. All throw
/// Error, and change nothing, if the result is not valid, or if the project is read-only and they do more
/// than show or hide.
class Edits {
public:
  explicit Edits(Document& document);

  [[nodiscard]] QUndoStack& history() { return history_; }

  /// Records the author and the time with each annotation.
  void apply(Changes changes, const QString& action);
  /// For changes that are checked already and have their own authors and times, as an import's do.
  void applyAsGiven(Changes changes, const QString& action);
  /// `before` is the annotation as the user saw it on starting the edit, so that it is a conflict, and no
  /// loss, if a colleague has changed the same part since. None adds a new one.
  void change(std::optional<Annotation> before, Annotation after, const QString& action);
  /// Of the annotations as they are now. Those that are gone are passed over.
  void changeEach(const std::set<AnnotationId>& ids, const std::function<void(Annotation&)>& change,
                  const QString& action);
  [[nodiscard]] Changes changesOf(const std::set<AnnotationId>& ids,
                                  const std::function<void(Annotation&)>& change);
  void remove(const std::set<AnnotationId>& ids, const QString& action);
  void changeGroup(GroupId id, const std::function<void(Group&)>& change, const QString& action);

  void save(const db::ProjectScan& scan, const QString& action);
  void remove(ScanId scan, const QString& action);
  /// Moves a scan, and with it the labels that stand on it. The only scan also takes the graph and tours
  /// along.
  void place(ScanId scan, const Transform& placement, const QString& action);

private:
  void requireWritable() const;

  Document& document_;
  QUndoStack history_;
};

}  // namespace lucerna::app::gui
