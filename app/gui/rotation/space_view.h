#pragma once

#include <QWidget>

#include "app/gui/rotation/space.h"

namespace lucerna::app::gui {

/// A square picture of a rotation space, with a caption, a ring on the present cell, and the dots of a path.
class SpaceView : public QWidget {
  Q_OBJECT

public:
  SpaceView();

  void setSpace(std::shared_ptr<const Space> space);
  void setCell(std::uint32_t cell, std::vector<std::uint32_t> path);
  /// Where a cell shows, or would if nothing hid it.
  [[nodiscard]] QPointF placeOf(std::uint32_t cell) const;

  /// Of yaw, pitch or roll.
  [[nodiscard]] static QString angleName(int axis);

Q_SIGNALS:
  void picked(std::uint32_t cell);

protected:
  using Steps = plugins::RotationGrid::Steps;

  void paintEvent(QPaintEvent* event) override;
  [[nodiscard]] QRectF square() const;
  /// From 0 to 1 across the square.
  [[nodiscard]] QPointF shareOf(QPointF position) const;
  [[nodiscard]] QPointF positionOf(QPointF share) const;

  [[nodiscard]] virtual QString caption() const = 0;
  /// `place` has yaw, pitch and roll, each from 0 to 1.
  [[nodiscard]] virtual QPointF projected(const Vector& place) const = 0;
  virtual void paintSpace(QPainter& painter) = 0;

  std::shared_ptr<const Space> space_;
  std::uint32_t cell_ = 0;
  QImage picture_;  ///< Null once it is out of date.

private:
  std::vector<std::uint32_t> path_;
};

/// The cells that share one angle with the present one. A click or a drag picks among them.
class SliceView final : public SpaceView {
  Q_OBJECT

public:
  SliceView(int across, int up) : across_(across), up_(up) {}

protected:
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override;
  [[nodiscard]] QString caption() const override;
  [[nodiscard]] QPointF projected(const Vector& place) const override {
    return {place[across_], 1 - place[up_]};
  }
  void paintSpace(QPainter& painter) override;

private:
  [[nodiscard]] std::uint32_t cellAt(int column, int row) const;

  int across_;
  int up_;
  std::uint32_t pictured_ = 0;  ///< The slice's first cell.
};

/// The whole space as a solid in its cube. A drag turns it, and a click picks the cell in front.
class VolumeView final : public SpaceView {
  Q_OBJECT

protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  [[nodiscard]] QString caption() const override;
  [[nodiscard]] QPointF projected(const Vector& place) const override;
  void paintSpace(QPainter& painter) override;

private:
  /// Rows that point right, down and away.
  [[nodiscard]] Eigen::Matrix3d axes() const;
  [[nodiscard]] std::optional<Steps> hitAt(QPointF share, const Eigen::Matrix3d& axes) const;
  [[nodiscard]] QRgb litColour(const Steps& steps, const Vector& light) const;

  QPointF turnDegrees_{-28, 24};
  QPointF pressedAt_;
  QPointF turnWhenPressed_;
};

}  // namespace lucerna::app::gui
