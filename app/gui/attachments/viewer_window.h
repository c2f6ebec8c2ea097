#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Shows a viewer in a window of its own, which Escape closes, as does opening another project.
void showViewer(Workspace& workspace, QWidget* viewer, const QString& title, const QString& caption = {});

/// Shows a file in a viewer, or follows a link. It never starts another program on a file.
void openAttachment(Workspace& workspace, const annotations::Attachment& attachment);
/// Asks where, and saves a copy of the file.
void saveAttachmentAs(Workspace& workspace, QWidget& asker, const annotations::Attachment& attachment);

}  // namespace lucerna::app::gui
