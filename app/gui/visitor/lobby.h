#pragma once

#include <QFrame>

#include "app/gui/visitor/tour_player.h"

class QGridLayout;

namespace lucerna::app::gui {

/// The first page, over the opening view: the tours with their pictures and durations.
class Lobby : public QFrame {
  Q_OBJECT

public:
  /// It takes over `settings`, and shows it at its foot.
  Lobby(Workspace& workspace, Guide& guide, TourPlayer& player, QWidget* settings);

protected:
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;

private:
  void listTours();

  Workspace& workspace_;
  TourPlayer& player_;
  QLabel* name_;
  QGridLayout* cards_;
};

}  // namespace lucerna::app::gui
