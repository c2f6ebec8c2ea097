#pragma once

#include "app/gui/guide/guide.h"

namespace lucerna::app::gui {

/// Over the view, while guidance stands still: an arrow for each way, and at a crossing, what lies along it.
/// They are in order from left to right. An arrow walks that way, and an entry chooses its annotation.
class Signposts : public QWidget {
  Q_OBJECT

public:
  Signposts(Workspace& workspace, Guide& guide);

  /// During a tour, for one.
  void setWanted(bool wanted);

private:
  void follow();
  [[nodiscard]] QWidget* signFor(const Guidance::Way& way, std::span<const annotations::Sign> signs);

  Workspace& workspace_;
  Guide& guide_;
  bool isWanted_ = true;
  std::vector<std::vector<Network::Node>> shownWays_;
};

}  // namespace lucerna::app::gui
