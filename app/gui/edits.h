#pragma once

#include <QUndoStack>

#include "app/gui/document.h"

namespace lucerna::app::gui {

/// The changes that a user makes to the document, each of which can be undone and redone.
/// `action` names it in the Edit menu.
class Edits {
public:
  explicit Edits(Document& document);

  [[nodiscard]] QUndoStack& history() { return history_; }

  /// Adds or changes. Throws Error, and changes nothing, if the annotation is not valid.
  void save(const Annotation& annotation, const QString& action);
  void remove(AnnotationId annotation, const QString& action);
  void save(const db::ProjectScan& scan, const QString& action);
  void remove(ScanId scan, const QString& action);
  /// Moves a scan, and with it the labels of the regions on it.
  void place(ScanId scan, const Transform& placement, const QString& action);

private:
  Document& document_;
  QUndoStack history_;
};

}  // namespace lucerna::app::gui
