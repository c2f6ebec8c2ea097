#pragma once

#include <QVariantAnimation>

#include "app/gui/analysis/results.h"
#include "app/gui/rotation/space_view.h"

class QDockWidget;
class QPushButton;
class QSlider;

namespace lucerna::app::gui {

/// The open result's rotation space, below the view. While it shows, the body stands as its present cell
/// says.
class RotationPanel : public QWidget {
  Q_OBJECT

public:
  RotationPanel(Workspace& workspace, Results& results);

private:
  void layOut();
  [[nodiscard]] QLayout* controls();
  void load();
  void adopt(std::shared_ptr<const Space> space);
  void flyToBody();
  /// As the user does: it ends any playing.
  void pick(std::uint32_t cell);
  void showCell(std::uint32_t cell);
  void pose(const Eigen::Matrix3d& rotation);
  void setEnds(std::uint32_t start, std::uint32_t end);
  void play();
  void playTo(double steps);
  [[nodiscard]] QString anglesOf(std::uint32_t cell) const;
  [[nodiscard]] bool meshesHaveMoved() const;

  Workspace& workspace_;
  Results& results_;
  std::shared_ptr<const Findings> findings_;  ///< Null unless the open result has a volume.
  std::shared_ptr<const Space> space_;
  std::uint32_t cell_ = 0;
  std::uint32_t start_ = 0;
  std::uint32_t end_ = 0;
  std::vector<std::uint32_t> path_;
  QVariantAnimation playing_;

  QDockWidget* dock_ = nullptr;
  std::array<SpaceView*, 4> views_{new VolumeView, new SliceView(0, 1), new SliceView(0, 2),
                                   new SliceView(2, 1)};
  std::array<QSlider*, 3> sliders_{};
  std::array<QLabel*, 3> degrees_{};
  QLabel* verdict_ = new QLabel;
  QLabel* ends_ = new QLabel;
  QPushButton* play_ = nullptr;
};

}  // namespace lucerna::app::gui
