#include "app/gui/attachments/pdf_viewer.h"

#include <QKeyEvent>
#include <QShortcut>

#include "app/gui/icons.h"
#include "app/pdf.h"

namespace lucerna::app::gui {
namespace {

/// An A4 page at about 270 dots an inch.
constexpr int pdfPagePixels = 3200;

}  // namespace

/// Only the loader's work touches it, but for `requests`.
struct PdfViewer::Source {
  std::shared_ptr<annotations::Blobs> blobs;
  annotations::ContentHash file;
  std::atomic<int> requests = 0;  ///< A search stops when it is no longer the last.
  std::optional<Pdf> pdf;
  int drawnPage = -1;
  Pyramid drawn;

  [[nodiscard]] int pageWith(const QString& words, int from, int step, int request) const {
    const int count = pdf->pageCount();
    for (int tried = 0; tried < count && requests == request; ++tried) {
      const int page = (from + tried * step + 2 * count) % count;
      if (!pdf->find(page, words).empty()) return page;
    }
    return -1;
  }
};

PdfViewer::PdfViewer(std::shared_ptr<annotations::Blobs> blobs, annotations::ContentHash file)
    : source_(new Source{std::move(blobs), std::move(file)}) {
  page_->setObjectName("pdfPage");
  page_->setRange(1, 1);
  page_->setButtonSymbols(QAbstractSpinBox::NoButtons);
  page_->setAlignment(Qt::AlignCenter);
  page_->setKeyboardTracking(false);
  words_->setObjectName("pdfWords");
  words_->setPlaceholderText(tr("Find in this PDF"));
  words_->setClearButtonEnabled(true);
  hits_->setObjectName("pdfHits");
  hits_->setIndent(8);
  hits_->setMinimumWidth(110);
  bar_->addAction(icon("pageBack"), tr("Previous Page (Page Up)"), this,
                  [this] { page_->setValue(page_->value() - 1); })
      ->setObjectName("pageBack");
  bar_->addWidget(page_);
  bar_->addAction(icon("pageOn"), tr("Next Page (Page Down)"), this,
                  [this] { page_->setValue(page_->value() + 1); })
      ->setObjectName("pageOn");
  bar_->addSeparator();
  view_->addZoomActions(*bar_);
  bar_->addSeparator();
  bar_->addWidget(words_);
  bar_->addWidget(hits_);

  connect(page_, &QSpinBox::valueChanged, this, [this](int number) { turnTo(number - 1, Seek::No); });
  connect(words_, &QLineEdit::textChanged, this, [this] { turnTo(page_->value() - 1, Seek::Forward); });
  connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, words_,
          qOverload<>(&QWidget::setFocus));
  turnTo(0, Seek::No);
}

PdfViewer::~PdfViewer() {
  ++source_->requests;
}

void PdfViewer::turnTo(int page, Seek seek) {
  loader_.request([this, page, seek, source = source_, request = ++source_->requests,
                   shown = page_->value() - 1, words = words_->text().trimmed()]() -> Loader::Finish {
    if (!source->pdf) source->pdf = Pdf::ofBytes(source->blobs->read(source->file));
    const bool seeks = seek != Seek::No && !words.isEmpty();
    const int found = seeks ? source->pageWith(words, page, seek == Seek::Forward ? 1 : -1, request) : -1;
    const int next = found >= 0 ? found : shown;
    if (source->drawnPage != next) source->drawn = Pyramid(source->pdf->picture(next, pdfPagePixels));
    source->drawnPage = next;
    const std::vector<QRectF> marks =
        words.isEmpty() ? std::vector<QRectF>() : source->pdf->find(next, words);
    const QString hits = words.isEmpty()      ? QString()
                         : seeks && found < 0 ? tr("Not found")
                                              : tr("%1 on this page").arg(marks.size());
    return [this, request, next, marks, hits, picture = source->drawn, count = source->pdf->pageCount()] {
      if (request != source_->requests) return;
      const QSignalBlocker quiet(page_);
      page_->setMaximum(count);
      page_->setSuffix(tr(" of %1").arg(count));
      page_->setValue(next + 1);
      hits_->setText(hits);
      view_->setPicture(picture, marks);
    };
  });
}

void PdfViewer::keyPressEvent(QKeyEvent* event) {
  const bool back = event->modifiers().testFlag(Qt::ShiftModifier);
  switch (event->key()) {
    case Qt::Key_PageDown: return page_->setValue(page_->value() + 1);
    case Qt::Key_PageUp: return page_->setValue(page_->value() - 1);
    case Qt::Key_Home: return page_->setValue(1);
    case Qt::Key_End: return page_->setValue(page_->maximum());
    case Qt::Key_Return:
    case Qt::Key_Enter:
      if (!page_->hasFocus()) turnTo(page_->value() - (back ? 2 : 0), back ? Seek::Backward : Seek::Forward);
      return;
    default: FileViewer::keyPressEvent(event);
  }
}

}  // namespace lucerna::app::gui
