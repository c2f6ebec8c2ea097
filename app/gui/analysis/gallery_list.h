#pragma once

#include <QListWidget>

#include "app/gui/analysis/results.h"

namespace lucerna::app::gui {

/// The open result's shapes as thumbnails: the one looked for, and then the others by rank. A click on one of
/// the project's chooses it and flies there. It is hidden while the result has no gallery.
class GalleryList : public QListWidget {
  Q_OBJECT

public:
  GalleryList(Workspace& workspace, const Results& results);

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  void present(const plugins::Gallery* gallery);
  void add(const plugins::Gallery::Item& shape, const QString& caption, const QColor& tint);
  void visit(const QListWidgetItem& tile);

  Workspace& workspace_;
};

}  // namespace lucerna::app::gui
