#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <atomic>

#include "app/gui/attachments/file_viewer.h"

namespace lucerna::app::gui {

/// A PDF, a page at a time, with a search that marks its hits.
class PdfViewer final : public FileViewer {
  Q_OBJECT

public:
  PdfViewer(std::shared_ptr<annotations::Blobs> blobs, annotations::ContentHash file);
  ~PdfViewer() override;

private:
  enum class Seek { No, Forward, Backward };
  struct Source;

  /// Shows that page; or, seeking, the first from there on that has the words, going round at the end.
  void turnTo(int page, Seek seek);
  void keyPressEvent(QKeyEvent* event) override;

  std::shared_ptr<Source> source_;
  QSpinBox* page_ = new QSpinBox;
  QLineEdit* words_ = new QLineEdit;
  QLabel* hits_ = new QLabel;
};

}  // namespace lucerna::app::gui
