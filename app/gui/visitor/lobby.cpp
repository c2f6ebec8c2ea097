#include "app/gui/visitor/lobby.h"

#include <QGridLayout>

#include "app/gui/guide/note_button.h"
#include "app/gui/paths.h"
#include "app/gui/visitor/look.h"
#include "app/gui/visitor/picture_button.h"

namespace lucerna::app::gui {
namespace {

constexpr double cardEms = 17;

}  // namespace

Lobby::Lobby(Workspace& workspace, Guide& guide, TourPlayer& player, QWidget* settings)
    : workspace_(workspace), player_(player), name_(visitorLabel("siteName")), cards_(new QGridLayout) {
  setObjectName("lobby");
  setAttribute(Qt::WA_NoMousePropagation);
  auto* page = new QWidget;
  auto* middle = new QVBoxLayout(page);
  QLabel* invitation = visitorLabel("invitation", tr("Choose a tour"));
  middle->addStretch(2);
  for (QLabel* line : {name_, invitation}) {
    line->setAlignment(Qt::AlignCenter);
    middle->addWidget(line);
  }
  middle->addSpacing(24);
  middle->addLayout(cards_);
  middle->addStretch(3);
  cards_->setAlignment(Qt::AlignHCenter);
  cards_->setSpacing(20);
  QWidget* scrolling = visitorScrollArea(page);
  scrolling->setFocusPolicy(Qt::NoFocus);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(24, 12, 24, 20);
  column->addWidget(scrolling, 1);
  column->addWidget(settings, 0, Qt::AlignHCenter);

  connect(&workspace.document, &Document::toursChanged, this, &Lobby::listTours);
  connect(&guide.wayfinder(), &Wayfinder::guidanceChanged, this, &Lobby::listTours);
}

void Lobby::resizeEvent(QResizeEvent* /*event*/) {
  listTours();
}

void Lobby::showEvent(QShowEvent* /*event*/) {
  listTours();
}

void Lobby::listTours() {
  Document& document = workspace_.document;
  if (!isVisible() || !document.isOpen()) return;
  name_->setText(toText(document.folder().filename()));
  const QWidget* focused = window()->focusWidget();
  const int focusedCard = focused != nullptr && isAncestorOf(focused) ? cards_->indexOf(focused) : 0;
  clearLayout(*cards_);

  std::vector<std::pair<Tour, PictureButton::Face>> offers;
  for (Tour tour : document.notes().tours.all()) {
    std::erase_if(tour.stops, [&](const Stop& stop) { return isBlankForVisitors(stop, document); });
    if (tour.stops.empty()) continue;
    const int minutes = std::max(1, qRound(player_.secondsOf(tour) / 60));
    offers.emplace_back(
        tour,
        PictureButton::Face{
            tour.picture, "lucerna", QString::fromStdString(tour.title),
            tr("%1 min  ·  %n stop(s)", nullptr, static_cast<int>(tour.stops.size())).arg(minutes), cardEms});
  }
  offers.emplace_back(
      Tour(), PictureButton::Face{{}, "walk", tr("Explore on your own"), tr("As long as you like"), cardEms});

  const auto count = static_cast<int>(offers.size());
  const int columns = std::max(1, (width() - 80) / qRound(cardEms * fontInfo().pixelSize() + 20));
  QWidget* before = nullptr;
  for (int index = 0; index < count; ++index) {
    auto* card = new PictureButton(document.media(), offers[index].second);
    card->setObjectName("card");
    connect(card, &QPushButton::clicked, this, [this, tour = offers[index].first] { player_.start(tour); });
    cards_->addWidget(card, index / columns, index % columns);
    card->show();
    if (before != nullptr) setTabOrder(before, card);
    if (index == focusedCard) card->setFocus();
    before = card;
  }
}

}  // namespace lucerna::app::gui
