#include "app/gui/visitor/picture_button.h"

#include <QPainter>

#include "app/gui/guide/note_button.h"
#include "app/gui/icons.h"

namespace lucerna::app::gui {

PictureButton::PictureButton(Media& media, Face face) : media_(media), face_(std::move(face)) {
  setAccessibleName(face_.title);
  setAccessibleDescription(face_.details);
  setAutoDefault(true);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  connect(&media, &Media::loaded, this, [this](const Media::Hash& hash) {
    if (hash == face_.picture) update();
  });
}

QSize PictureButton::sizeHint() const {
  ensurePolished();
  const int side = qRound(face_.widthEms * fontInfo().pixelSize());
  return {side, side * 5 / 8 + wordsHeight()};
}

void PictureButton::paintEvent(QPaintEvent* event) {
  QPushButton::paintEvent(event);
  QPainter painter(this);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  const int em = fontInfo().pixelSize();
  const QRect frame = rect().adjusted(4, 4, -4, -wordsHeight());
  if (const QImage picture = face_.picture ? media_.billboard(*face_.picture) : QImage(); !picture.isNull()) {
    paintCropped(painter, frame, picture, em / 2.0);
  } else {
    gui::icon(face_.icon).paint(&painter, frame.adjusted(0, frame.height() / 4, 0, -frame.height() / 4));
  }

  const QRect words(em * 2 / 3, frame.bottom() + em / 3, width() - em * 4 / 3, wordsHeight() - em * 2 / 3);
  const bool hasDetails = !face_.details.isEmpty();
  QFont bold = font();
  bold.setBold(hasDetails);
  painter.setFont(bold);
  painter.setPen(palette().color(QPalette::ButtonText));
  const int lines = hasDetails ? 2 : 1;
  painter.drawText(words.adjusted(0, 0, 0, (1 - lines) * fontMetrics().height()),
                   Qt::AlignVCenter | Qt::TextWordWrap,
                   QFontMetrics(bold).elidedText(face_.title.simplified(), Qt::ElideRight,
                                                 words.width() * (hasDetails ? 17 : 10) / 10));
  painter.setFont(font());
  painter.setPen(QColor(255, 200, 110));
  painter.drawText(words, Qt::AlignBottom, face_.details);
}

int PictureButton::wordsHeight() const {
  return (face_.details.isEmpty() ? 1 : 3) * fontMetrics().height() + fontInfo().pixelSize() * 2 / 3;
}

}  // namespace lucerna::app::gui
