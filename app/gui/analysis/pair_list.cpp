#include "app/gui/analysis/pair_list.h"

#include <QGridLayout>

#include "app/analysis/report.h"

namespace lucerna::app::gui {

PairList::PairList(RowContext context)
    : context_(std::move(context)),
      picker_(context_.workspace),
      pick_(new QPushButton(tr("Pick Pairs"))),
      remove_(new QPushButton(tr("Remove"))) {
  list_->setObjectName("pairList");
  list_->setFixedHeight(4 * fontMetrics().height() + 12);
  pick_->setObjectName("pickPairs");
  pick_->setCheckable(true);
  remove_->setObjectName("removePair");
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->addWidget(list_, 0, 0, 1, 2);
  for (QPushButton* button : {pick_, remove_}) {
    button->setAutoDefault(false);
    grid->addWidget(button, 1, button == pick_ ? 0 : 1);
  }
  connect(pick_, &QPushButton::clicked, this, [this](bool picks) {
    if (!picks) return picker_.stop();
    prompt();
    context_.workspace.window.activateWindow();  // For its keys, and so that Esc does not close the dialog.
    context_.workspace.viewport.setFocus();
  });
  connect(remove_, &QPushButton::clicked, this, &PairList::removeChosen);
  connect(&picker_, &PointPicker::stopped, this, &PairList::endPicking);
  connect(&context_.workspace.display, &ScanDisplay::changed, this, &PairList::refresh);
}

const SiteScan* PairList::scanAt(std::size_t side) const {
  const SiteScan* scan =
      side < scans_.size() ? context_.workspace.document.site().find(scans_[side]) : nullptr;
  return scan != nullptr && scan->isOpen() ? scan : nullptr;
}

bool PairList::suitsTheDialog() const {
  return scans_ == context_.scans() && scanAt(0) != nullptr && scanAt(1) != nullptr && scans_[0] != scans_[1];
}

Vector PairList::inScene(std::size_t spot) const {
  return scanAt(spot % 2)->placed.scanToScene * spots_[spot];
}

std::vector<analysis::WorldPair> PairList::pairs() const {
  const World& world = context_.workspace.document.site().world;
  std::vector<analysis::WorldPair> whole(suitsTheDialog() ? spots_.size() / 2 : 0);
  for (std::size_t pair = 0; pair < whole.size(); ++pair)
    whole[pair] = {world.toWorld(inScene(2 * pair)), world.toWorld(inScene(2 * pair + 1))};
  return whole;
}

void PairList::setPairs(const std::vector<analysis::WorldPair>& pairs) {
  picker_.stop();
  startOver();
  const World& world = context_.workspace.document.site().world;
  spots_.resize(suitsTheDialog() ? 2 * pairs.size() : 0);
  for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
    const analysis::WorldPair& pair = pairs[spot / 2];
    spots_[spot] = scanAt(spot % 2)->placed.scanToScene.inverse() *
                   world.toScene(spot % 2 == 0 ? pair.first : pair.second);
  }
  refresh();
}

void PairList::startOver() {
  scans_ = context_.scans();
  spots_.clear();
  cameras_ = {};
}

void PairList::prompt() {
  if (!suitsTheDialog()) startOver();
  if (!suitsTheDialog()) {
    pick_->setChecked(false);
    return picker_.stop();
  }
  const std::size_t side = spots_.size() % 2;
  const QString hint = side == 0 ? tr("Pair %1: click a spot that both scans have  ·  Esc ends")
                                 : tr("Pair %1: click the same spot in this scan");
  picker_.start(hint.arg(spots_.size() / 2 + 1), [this](const render::Pick& point) { take(point); });
  context_.workspace.display.showAlone(scans_[side], scans_[1 - side]);
  aimAt(side);
}

void PairList::aimAt(std::size_t side) {
  const auto boxOf = [this](std::size_t of) {
    return scanAt(of)->sample->mainBounds().transformed(scanAt(of)->placed.scanToScene);
  };
  if (boxOf(0).exteriorDistance(boxOf(1)) < boxOf(0).diagonal().norm() / 4) return;
  Viewport& viewport = context_.workspace.viewport;
  viewport.setCamera(
      cameras_[side].value_or(viewport.camera().framing(boxOf(side), viewport.view().size().aspect())));
}

void PairList::take(const render::Pick& point) {
  const std::size_t side = spots_.size() % 2;
  if (suitsTheDialog() && point.scan == scans_[side]) {
    spots_.push_back(scanAt(side)->placed.scanToScene.inverse() * point.position);
    cameras_[side] = context_.workspace.viewport.camera();
  }
  prompt();
  context_.edited();
}

void PairList::endPicking() {
  spots_.resize(spots_.size() / 2 * 2);
  pick_->setChecked(false);
  context_.workspace.display.showAll();
  refresh();
}

void PairList::removeChosen() {
  if (list_->count() == 0) return;
  const std::ptrdiff_t row = list_->currentRow() >= 0 ? list_->currentRow() : list_->count() - 1;
  spots_.erase(spots_.begin() + 2 * row, spots_.begin() + std::min(2 * row + 2, std::ssize(spots_)));
  if (picker_.isPicking()) prompt();
  refresh();
  context_.edited();
}

void PairList::refresh() {
  for (const QPointer<Marker>& marker : std::exchange(markers_, {})) delete marker;
  list_->clear();
  const std::size_t spots = suitsTheDialog() ? spots_.size() : 0;
  const std::optional<ScanId> alone = context_.workspace.display.alone();
  for (std::size_t spot = 0; spot < spots; ++spot) {
    const int number = static_cast<int>(spot / 2 + 1);
    if (isVisible() && alone.value_or(scans_[spot % 2]) == scans_[spot % 2])
      markers_.emplace_back(new Marker(context_.workspace.viewport, inScene(spot), number));
    if (spot % 2 == 1) {
      const std::string apart =
          analysis::textOf((inScene(spot) - inScene(spot - 1)).norm(), plugins::Unit::Metres);
      list_->addItem(tr("Pair %1: %2 apart").arg(number).arg(QString::fromStdString(apart)));
    } else if (spot + 1 == spots) {
      list_->addItem(tr("Pair %1: waiting for its second spot").arg(number));
    }
  }
  list_->scrollToBottom();
  remove_->setEnabled(spots > 0);
}

void PairList::hideEvent(QHideEvent* /*event*/) {
  picker_.stop();
  for (const QPointer<Marker>& marker : std::exchange(markers_, {})) delete marker;
}

void PairList::showEvent(QShowEvent* /*event*/) {
  refresh();
}

Row pairsRow(const RowContext& context, const analysis::Input& input) {
  auto* list = new PairList(context);
  return {list,
          [=](Request& request) {
            list->refresh();  // Other scans may have been chosen.
            if (const auto pairs = list->pairs(); !pairs.empty()) setArgument(request, input, pairs);
          },
          [=](const Request& request) {
            list->setPairs(argumentOf<std::vector<analysis::WorldPair>>(request, input)
                               .value_or(std::vector<analysis::WorldPair>()));
          }};
}

}  // namespace lucerna::app::gui
