#include "app/gui/attachments/attaching.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

#include "app/attach.h"
#include "app/gui/paths.h"
#include "cloud/open_points.h"
#include "core/error.h"

namespace lucerna::app::gui {
namespace {

bool isScanOrProject(const QUrl& url) {
  if (!url.isLocalFile()) return false;
  const QFileInfo file(url.toLocalFile());
  return file.isDir() || cloud::scanFolderOf(toPath(file.filePath())) ||
         std::ranges::count(cloud::readableExtensions(), "." + file.suffix().toLower().toStdString()) > 0;
}

/// It watches the whole application, because text fields would take a drop for typing.
class DropFilter final : public QObject {
public:
  DropFilter(Workspace& workspace, QWidget& panel) : QObject(&panel), workspace_(workspace), panel_(panel) {
    qApp->installEventFilter(this);
  }

private:
  bool eventFilter(QObject* watched, QEvent* event) override {
    const QEvent::Type type = event->type();
    if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) ||
        !watched->isWidgetType())
      return false;
    auto& drop = *static_cast<QDropEvent*>(event);
    const auto& target = *static_cast<QWidget*>(watched);
    const Annotation* chosen = workspace_.document.chosen();
    if (target.window() != &workspace_.window || chosen == nullptr || drop.source() != nullptr) return false;

    const bool isOnPanel = isInPanel(target.mapToGlobal(drop.position().toPoint()));
    QList<QUrl> ours;
    QList<QUrl> scans;
    for (const QUrl& url : drop.mimeData()->urls()) {
      if (url.isLocalFile() || isWebLink(url)) (isOnPanel || !isScanOrProject(url) ? ours : scans) << url;
    }
    if (ours.isEmpty()) return false;
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (type != QEvent::Drop) return true;
    workspace_.banner.attempt([&] { attachAll(workspace_, chosen->id, ours); });
    if (!scans.isEmpty()) passOn(scans);
    return true;
  }

  [[nodiscard]] bool isInPanel(QPoint onScreen) const {
    const QWidget* side = &panel_;
    while (side != nullptr && qobject_cast<const QDockWidget*>(side) == nullptr) side = side->parentWidget();
    return side != nullptr && side->isVisible() && side->rect().contains(side->mapFromGlobal(onScreen));
  }

  void passOn(const QList<QUrl>& scans) {
    QMimeData data;
    data.setUrls(scans);
    QDropEvent drop({-1, -1}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&workspace_.window, &drop);
  }

  Workspace& workspace_;
  QWidget& panel_;
};

void addTo(Workspace& workspace, AnnotationId id, const std::vector<annotations::Attachment>& made) {
  if (workspace.document.find(id) == nullptr)
    throw Error("The annotation is no longer open, so nothing was attached. Attach the files again.");
  const auto add = [&](Annotation& note) {
    note.attachments.insert(note.attachments.end(), made.begin(), made.end());
  };
  workspace.edits.changeEach({id}, add, QObject::tr("Attach"));
}

}  // namespace

void attachAll(Workspace& workspace, AnnotationId note, const QList<QUrl>& urls) {
  if (workspace.document.isReadOnly())
    throw Error("Nothing can be attached in a read-only project. Save a copy of it first.");
  workspace.jobs->start(
      QObject::tr("Attaching"),
      [&workspace, note, urls,
       blobs = workspace.document.media().blobs()](Progress& progress) -> Jobs::Finish {
        std::vector<annotations::Attachment> made;
        QStringList failures;
        for (const QUrl& url : urls) {
          try {
            made.push_back(url.isLocalFile() ? attachFile(*blobs, toPath(url.toLocalFile()), progress)
                                             : attachLink(url.toEncoded().toStdString()));
          } catch (const Cancelled&) {
            throw;
          } catch (const Error& error) {
            failures << QString::fromUtf8(error.what());
          }
        }
        return [&workspace, note, blobs, made, failures] {
          // A copy of the project has the same annotation, but not these files.
          addTo(workspace, blobs == workspace.document.media().blobs() ? note : AnnotationId(), made);
          if (!failures.isEmpty()) workspace.banner.warn(failures.mid(0, 5).join('\n'));
        };
      });
}

void attachDrops(Workspace& workspace, QWidget& panel) {
  new DropFilter(workspace, panel);
}

}  // namespace lucerna::app::gui
