#pragma once

#include "app/gui/view_lines.h"

namespace lucerna::app::gui {

/// Outlines the clipping over the view, with handles to drag. It takes the mouse only on a handle, whatever
/// tool is in hand.
class ClipHandles : public QWidget {
  Q_OBJECT

public:
  explicit ClipHandles(Viewport& viewport);

  void setWanted(bool isWanted);

  struct Handle {
    enum class Kind { Face, Turn, Plane, Tilt };

    Kind kind;
    int index;  ///< Of the plane, or twice the face's axis and 1 for its high side.
    Vector place;
    Vector way;  ///< Outwards, for those that slide.
  };
  [[nodiscard]] std::vector<Handle> handles() const;

protected:
  void paintEvent(QPaintEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  struct Drag {
    Handle handle;
    Clipping before;
    QPointF from;
  };

  void follow();
  bool press(const QMouseEvent& event);
  [[nodiscard]] Clipping dragged(QPointF to, bool movesAll) const;
  [[nodiscard]] std::optional<Handle> handleAt(QPointF position) const;
  /// The length that looks the same wherever the place is.
  [[nodiscard]] double armMetres(const Vector& place) const;
  [[nodiscard]] ViewLines outline() const;

  Viewport& viewport_;
  bool isWanted_ = true;
  std::optional<Drag> drag_;
};

}  // namespace lucerna::app::gui
