#include "app/gui/welcome.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "app/gui/icons.h"

namespace lucerna::app::gui {

void addWelcome(Workspace& workspace) {
  auto* page = new QWidget;
  page->setObjectName("welcome");
  auto* column = new QVBoxLayout(page);
  auto* lamp = new QLabel;
  lamp->setPixmap(icon("lucerna").pixmap(96));
  column->addWidget(lamp, 0, Qt::AlignHCenter);
  auto* words = new QLabel(QObject::tr("Drop a scan here to look at it and annotate it."));
  words->setStyleSheet("color: white; padding: 8px");
  column->addWidget(words, 0, Qt::AlignHCenter);
  for (const char* name : {"open", "openProject", "newProject", "demo"}) {
    const auto* action = workspace.action(name);
    auto* button = new QPushButton(action->iconText());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    column->addWidget(button);
  }
  workspace.overlay.addWidget(page, 1, 0, 1, 3, Qt::AlignCenter);

  const auto follow = [&workspace, page] {
    page->setVisible(workspace.jobs->isIdle() && workspace.document.site().scans.empty());
  };
  QObject::connect(&workspace.document, &Document::siteChanged, page, follow);
  QObject::connect(workspace.jobs.get(), &Jobs::idleChanged, page, follow);
}

}  // namespace lucerna::app::gui
