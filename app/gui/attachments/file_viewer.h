#pragma once

#include <QToolBar>

#include "annotations/attachment.h"
#include "annotations/blobs.h"
#include "app/gui/attachments/loader.h"
#include "app/gui/attachments/picture_view.h"

namespace lucerna::app::gui {

/// An attached file under a tool bar. It needs no workspace and changes nothing, so any window can embed it.
class FileViewer : public QWidget {
  Q_OBJECT

public:
  /// The viewer for this file, which starts loading it. One that is no image or PDF is only named.
  [[nodiscard]] static FileViewer* of(const std::shared_ptr<annotations::Blobs>& blobs,
                                      const annotations::Attachment& attachment);

  /// For the embedder's own actions.
  [[nodiscard]] QToolBar& toolBar() { return *bar_; }

protected:
  FileViewer();

  QToolBar* bar_ = new QToolBar;
  PictureView* view_ = new PictureView;
  Loader loader_{[this](const QString& message) { view_->setMessage(message); }};
};

}  // namespace lucerna::app::gui
