#pragma once

#include <QUrl>

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Attaches files and web links to an annotation in the background, as one edit. Those that fail are
/// reported, and the others kept. Throws Error if the project is read-only.
void attachAll(Workspace& workspace, AnnotationId note, const QList<QUrl>& urls);

/// While one annotation is chosen, attaches all that is dropped on the side panel around `panel`, and all but
/// scans and projects that is dropped elsewhere on the window.
void attachDrops(Workspace& workspace, QWidget& panel);

}  // namespace lucerna::app::gui
