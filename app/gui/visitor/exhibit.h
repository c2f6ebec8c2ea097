#pragma once

#include <QFrame>

#include "annotations/attachment.h"
#include "annotations/blobs.h"

namespace lucerna::app::gui {

/// A photo or a PDF over the whole window, until Back or Escape deletes it.
class Exhibit : public QFrame {
  Q_OBJECT

public:
  Exhibit(QWidget& window, const std::shared_ptr<annotations::Blobs>& blobs,
          const annotations::Attachment& attachment);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace lucerna::app::gui
