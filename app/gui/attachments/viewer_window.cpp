#include "app/gui/attachments/viewer_window.h"

#include <QDialog>
#include <QLabel>
#include <QScreen>
#include <QVBoxLayout>

#include "app/attach.h"
#include "app/gui/attachments/file_viewer.h"
#include "app/gui/attachments/links.h"
#include "app/gui/icons.h"
#include "app/gui/paths.h"
#include "app/gui/save_dialog.h"

namespace lucerna::app::gui {

void showViewer(Workspace& workspace, QWidget* viewer, const QString& title, const QString& caption) {
  auto* window = new QDialog(&workspace.window, Qt::Window);
  window->setObjectName("viewerWindow");
  window->setAttribute(Qt::WA_DeleteOnClose);
  window->setWindowTitle(title);
  auto* column = new QVBoxLayout(window);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(viewer, 1);
  if (!caption.isEmpty()) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(caption);
    label->setWordWrap(true);
    label->setMargin(10);
    label->setMaximumHeight(160);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column->addWidget(label);
  }
  QObject::connect(viewer, &QWidget::windowTitleChanged, window, &QWidget::setWindowTitle);
  QObject::connect(&workspace.document, &Document::opened, window, &QWidget::close);
  window->resize(QSize(960, 780).boundedTo(window->screen()->availableSize()));
  window->show();
  window->activateWindow();
  viewer->setFocus();
}

void openAttachment(Workspace& workspace, const annotations::Attachment& attachment) {
  if (!attachment.file) return openLink(workspace, QUrl(QString::fromStdString(attachment.source)));
  FileViewer* viewer = FileViewer::of(workspace.document.media().blobs(), attachment);
  viewer->toolBar().addAction(
      icon("saveOut"), QObject::tr("Save As…"), viewer,
      [&workspace, viewer, attachment] { saveAttachmentAs(workspace, *viewer, attachment); });
  if (viewer->toolBar().actions().size() == 1)
    viewer->toolBar().setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  showViewer(workspace, viewer, QString::fromStdString(attachment.title),
             QString::fromStdString(attachment.description));
}

void saveAttachmentAs(Workspace& workspace, QWidget& asker, const annotations::Attachment& attachment) {
  const auto blobs = workspace.document.media().blobs();
  const auto file = askWhereToSave(asker, QObject::tr("Save Attachment"),
                                   QString::fromStdString(safeFileName(attachment.source)), {});
  if (!file) return;
  workspace.jobs->start(
      toText(file->filename()),
      [&workspace, blobs, file, hash = *attachment.file](Progress& progress) -> Jobs::Finish {
        blobs->copyTo(hash, *file, progress);
        return [&workspace, file] { workspace.banner.inform(QObject::tr("Saved %1.").arg(toText(*file))); };
      });
}

}  // namespace lucerna::app::gui
