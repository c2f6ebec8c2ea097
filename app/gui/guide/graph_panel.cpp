#include "app/gui/guide/graph_panel.h"

#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/gui/icons.h"

namespace lucerna::app::gui {

GraphPanel::GraphPanel(Workspace& workspace, Wayfinder& wayfinder)
    : workspace_(workspace), wayfinder_(wayfinder), state_(new QLabel), lost_(new QListWidget) {
  setObjectName("graphPanel");
  state_->setObjectName("graphState");
  state_->setWordWrap(true);
  lost_->setObjectName("unreachable");
  lost_->setAccessibleName(tr("Out of reach"));
  lost_->setMaximumHeight(110);
  auto* buttons = new QHBoxLayout;
  for (const auto& [name, text] :
       {std::pair("detectGraph", tr("Detect")), {"editGraph", tr("Edit")}, {"guidance", tr("Walk")}}) {
    auto* button = new QToolButton;
    workspace.action(name)->setIconText(text);
    button->setDefaultAction(workspace.action(name));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    buttons->addWidget(button);
  }
  auto* column = new QVBoxLayout(this);
  column->addLayout(buttons);
  column->addWidget(state_);
  column->addWidget(lost_);

  connect(&wayfinder, &Wayfinder::guidanceChanged, this, &GraphPanel::follow);
  connect(lost_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
    workspace_.document.choose(lostIds_[index.row()]);
    workspace_.action("visit")->trigger();
  });
  follow();
}

void GraphPanel::follow() {
  constexpr std::size_t mostListed = 200;
  const Network& network = wayfinder_.guidance().network();
  lostIds_ = network.size() > 0 ? wayfinder_.guidance().unreachable() : std::vector<AnnotationId>();
  std::erase_if(lostIds_, [this](AnnotationId id) { return workspace_.document.find(id) == nullptr; });

  QStringList lines{
      network.size() == 0
          ? tr("There is no graph yet. Visitors are flown from stop to stop.")
          : tr("%L1 waypoints and %L2 links.").arg(network.size()).arg(network.lines().edges.size())};
  if (network.partCount() > 1)
    lines << tr("It is in %L1 separate parts. All but the largest are red.").arg(network.partCount());
  if (!lostIds_.empty()) lines << tr("Annotations out of its reach: %L1").arg(lostIds_.size());
  state_->setText(lines.join('\n'));

  lostIds_.resize(std::min(lostIds_.size(), mostListed));
  lost_->clear();
  for (const AnnotationId id : lostIds_)
    lost_->addItem(new QListWidgetItem(
        icon("warning"), QString::fromStdString(workspace_.document.find(id)->title).simplified()));
  lost_->setVisible(!lostIds_.empty());
}

}  // namespace lucerna::app::gui
