#include "app/gui/visitor/exhibit.h"

#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/gui/attachments/file_viewer.h"
#include "app/gui/visitor/look.h"

namespace lucerna::app::gui {

Exhibit::Exhibit(QWidget& window, const std::shared_ptr<annotations::Blobs>& blobs,
                 const annotations::Attachment& attachment)
    : QFrame(&window) {
  setObjectName("exhibit");
  setAttribute(Qt::WA_NoMousePropagation);
  FileViewer* viewer = FileViewer::of(blobs, attachment);
  for (QToolButton* button : viewer->toolBar().findChildren<QToolButton*>())
    button->setFocusPolicy(Qt::TabFocus);
  viewer->toolBar().setIconSize(QSize(3, 3) * window.fontInfo().pixelSize() / 2);
  auto* top = new QHBoxLayout;
  top->setSpacing(20);
  top->addWidget(visitorButton("closeExhibit", tr("Back"), "back", [this] { deleteLater(); }));
  top->addWidget(visitorLabel("heading", QString::fromStdString(attachment.title)), 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(16, 14, 16, 14);
  column->addLayout(top);
  column->addWidget(viewer, 1);
  if (!attachment.description.empty())
    column->addWidget(visitorLabel("caption", QString::fromStdString(attachment.description)));

  window.installEventFilter(this);
  setGeometry(window.rect());
  show();
  viewer->setFocus();
}

bool Exhibit::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) setGeometry(parentWidget()->rect());
  return false;
}

void Exhibit::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) deleteLater();
}

}  // namespace lucerna::app::gui
