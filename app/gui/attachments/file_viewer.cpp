#include "app/gui/attachments/file_viewer.h"

#include <QVBoxLayout>

#include "app/attached_picture.h"
#include "app/gui/attachments/pdf_viewer.h"

namespace lucerna::app::gui {
namespace {

constexpr int maxViewedSidePixels = 12'000;

}  // namespace

FileViewer::FileViewer() {
  bar_->setIconSize({18, 18});
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(bar_);
  column->addWidget(view_, 1);
  setFocusProxy(view_);
}

FileViewer* FileViewer::of(const std::shared_ptr<annotations::Blobs>& blobs,
                           const annotations::Attachment& attachment) {
  if (attachment.isPdf()) return new PdfViewer(blobs, *attachment.file);
  auto* viewer = new FileViewer;
  PictureView* view = viewer->view_;
  if (!attachment.isImage()) {
    view->setMessage(tr("'%1' is kept in the project, but cannot be shown here. Save it, and open it with "
                        "another program.")
                         .arg(QString::fromStdString(attachment.source)));
    return viewer;
  }
  view->addZoomActions(*viewer->bar_);
  viewer->loader_.request([view, blobs, file = *attachment.file]() -> Loader::Finish {
    return [view, picture = Pyramid(readPicture(*blobs, file, maxViewedSidePixels))] {
      view->setPicture(picture);
    };
  });
  return viewer;
}

}  // namespace lucerna::app::gui
