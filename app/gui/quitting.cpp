#include "app/gui/quitting.h"

#include <QEvent>
#include <QMessageBox>

namespace lucerna::app::gui {
namespace {

class CloseGuard final : public QObject {
public:
  explicit CloseGuard(Workspace& workspace) : QObject(&workspace.window), workspace_(workspace) {}

private:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() != QEvent::Close || mayClose()) return false;
    event->ignore();
    return true;
  }

  bool mayClose() {
    try {
      workspace_.document.flush();
      return true;
    } catch (const std::exception& error) {
      const QString consequence =
          workspace_.document.isSaved()
              ? QObject::tr("Your changes are safe in the database, but the project's folder lacks them.")
              : QObject::tr("Your last changes are not saved, and will be lost if you quit now.");
      QMessageBox box(QMessageBox::Warning, QObject::tr("Quit"),
                      consequence + "\n\n" + QString::fromUtf8(error.what()),
                      QMessageBox::Close | QMessageBox::Cancel, &workspace_.window);
      box.setTextFormat(Qt::PlainText);
      box.setDefaultButton(QMessageBox::Cancel);
      return box.exec() == QMessageBox::Close;
    }
  }

  Workspace& workspace_;
};

}  // namespace

void addQuitting(Workspace& workspace) {
  workspace.window.installEventFilter(new CloseGuard(workspace));
  workspace.fileMenu.addSeparator();
  workspace.addAction(workspace.fileMenu, "quit", QObject::tr("&Quit"), Qt::CTRL | Qt::Key_Q,
                      [&workspace] { workspace.window.close(); });
}

}  // namespace lucerna::app::gui
