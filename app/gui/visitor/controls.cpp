#include "app/gui/visitor/controls.h"

#include <QHBoxLayout>

#include "app/gui/icons.h"
#include "app/gui/visitor/look.h"

namespace lucerna::app::gui {

Controls::Controls(Workspace& workspace, TourPlayer& player) {
  setObjectName("controls");
  setMinimumWidth(1);
  QPushButton* tours = visitorButton("toLobby", tr("Tours"), "home", [&] { player.end(); });
  QPushButton* back =
      visitorButton("back", tr("Back"), "back", [&] { player.goToStop(player.stopNumber() - 1); });
  QPushButton* pause = visitorButton("playPause", {}, nullptr, [&] { player.setPaused(!player.isPaused()); });
  QPushButton* next = visitorButton("next", {}, "next", [&] { player.goToStop(player.stopNumber() + 1); });
  QPushButton* rejoin = visitorButton("rejoin", tr("Rejoin the tour"), "play", [&] {
    player.setPaused(false);
    player.goToStop(player.stopNumber());
  });
  QPushButton* wander = visitorButton("wander", tr("Wander"), "walk", [&] {
    player.wander();
    workspace.document.choose({});
  });
  QLabel* hint = visitorLabel("aside");
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(14, 10, 14, 10);
  row->setSpacing(10);
  row->addWidget(tours);
  row->addStretch(1);
  row->addWidget(hint, 20, Qt::AlignVCenter);
  for (QPushButton* button : {back, pause, next}) row->addWidget(button);
  row->addStretch(1);
  for (QPushButton* button : {wander, rejoin}) row->addWidget(button);
  hint->setAlignment(Qt::AlignCenter);

  connect(&player, &TourPlayer::changed, this,
          [=, &player, &workspace, was = TourPlayer::State::Off]() mutable {
            const bool wanders = player.state() == TourPlayer::State::Wandering;
            // Hiding comes first, or the window would grow to hold them all.
            const auto showWandering = [&] {
              hint->setVisible(wanders);
              rejoin->setVisible(wanders && !player.tour().stops.empty());
            };
            if (!wanders) showWandering();
            for (QPushButton* button : {back, pause, next, wander}) button->setVisible(!wanders);
            if (wanders) showWandering();
            hint->setText(workspace.document.notes().waypoints.all().empty()
                              ? tr("Drag to look around.")
                              : tr("Drag to look around. Touch a place or an arrow to go there."));
            pause->setText(" " + (player.isPaused() ? tr("Play") : tr("Pause")));
            pause->setIcon(icon(player.isPaused() ? "play" : "pause"));
            next->setText(" " +
                          (player.stopNumber() + 1 < player.tour().stops.size() ? tr("Next") : tr("Finish")));
            if (player.stopNumber() == 0 && back->hasFocus()) next->setFocus();
            back->setEnabled(player.stopNumber() > 0);
            // The keyboard goes where it is of most use.
            const bool wasLed = was == TourPlayer::State::Travelling || was == TourPlayer::State::AtStop;
            if (std::exchange(was, player.state()) == player.state()) return;
            if (wanders) workspace.viewport.setFocus();
            if (player.state() == TourPlayer::State::Travelling && !wasLed) next->setFocus();
          });
}

}  // namespace lucerna::app::gui
