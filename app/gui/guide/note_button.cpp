#include "app/gui/guide/note_button.h"

#include <QKeyEvent>
#include <QPainter>

#include "app/gui/notes/type_icons.h"
#include "render/labels/built_in_icons.h"

namespace lucerna::app::gui {

NoteButton::NoteButton(Document& document, AnnotationId id, std::optional<double> metres)
    : document_(document), id_(id) {
  const Annotation& annotation = *document.find(id);
  details_ = QString(static_cast<int>(annotation.priority), u'★');
  if (metres) details_ += "  " + tr("%L1 m").arg(*metres, 0, 'f', 0);
  setText(QString::fromStdString(annotation.title).simplified().replace('&', "&&"));
  setShortcut({});
  setAccessibleDescription(details_);
  setAttribute(Qt::WA_Hover);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  connect(&document.media(), &Media::loaded, this, qOverload<>(&QWidget::update));
}

QSize NoteButton::sizeHint() const {
  return {14 * fontMetrics().height(), 2 * fontMetrics().height() + 12};
}

void NoteButton::paintEvent(QPaintEvent* /*event*/) {
  const Annotation* annotation = document_.find(id_);
  if (annotation == nullptr) return;
  QPainter painter(this);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  painter.setPen(hasFocus() ? QPen(Qt::white, 2) : Qt::NoPen);
  painter.setBrush(QColor(255, 255, 255, isDown() ? 60 : underMouse() ? 30 : 0));
  painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);

  const QRect square(4, 4, height() - 8, height() - 8);
  const std::optional<ContentHash> file = pictureOf(*annotation);
  if (const QImage picture = file ? document_.media().billboard(*file) : QImage(); !picture.isNull()) {
    paintCropped(painter, square, picture, 4);
  } else {
    const auto mesh = meshOfType(document_, annotation->type);
    painter.drawPixmap(square, meshIcon((mesh ? mesh : render::builtInIcon({})).get(),
                                        document_.notes().colourOf(*annotation))
                                   .pixmap(48));
  }
  const QRect words = rect().adjusted(height() + 4, 6, -4, -6);
  painter.setPen(Qt::white);
  painter.drawText(words, Qt::AlignTop | Qt::TextSingleLine,
                   fontMetrics().elidedText(QString::fromStdString(annotation->title).simplified(),
                                            Qt::ElideMiddle, words.width()));
  painter.setPen(QColor(255, 200, 110));
  painter.drawText(words, Qt::AlignBottom | Qt::TextSingleLine, details_);
}

void NoteButton::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return click();
  QAbstractButton::keyPressEvent(event);
}

std::optional<ContentHash> pictureOf(const Annotation& annotation) {
  std::optional<ContentHash> found;
  for (const annotations::Attachment& one : annotation.attachments) {
    if (one.isImage() && (!found || one.id == annotation.billboard)) found = one.file;
  }
  return found;
}

void paintCropped(QPainter& painter, const QRectF& area, const QImage& picture, double radius) {
  const double ratio = painter.device()->devicePixelRatioF();
  QBrush brush(picture.scaled((area.size() * ratio).toSize(), Qt::KeepAspectRatioByExpanding,
                              Qt::SmoothTransformation));
  const QSizeF size = QSizeF(brush.textureImage().size()) / ratio;
  brush.setTransform(
      QTransform::fromTranslate(area.center().x() - size.width() / 2, area.center().y() - size.height() / 2)
          .scale(1 / ratio, 1 / ratio));
  painter.setPen(Qt::NoPen);
  painter.setBrush(brush);
  painter.drawRoundedRect(area, radius, radius);
}

}  // namespace lucerna::app::gui
