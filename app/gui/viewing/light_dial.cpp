#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>

#include "app/gui/viewing/viewing_actions.h"

namespace lucerna::app::gui {
namespace {

/// The sky over the surface, seen from above: the light is low at its rim, and high in its middle.
class LightDial final : public QWidget {
public:
  explicit LightDial(Viewport& viewport) : viewport_(viewport) {
    setObjectName("lightDial");
    setAccessibleName(QObject::tr("Raking light"));
    setToolTip(
        QObject::tr("Drag the light around, or move it with the arrow keys. At the rim it is lowest."));
    setFixedSize(104, 104);
    setCursor(Qt::OpenHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    connect(&viewport, &Viewport::appearanceChanged, this, [this] {
      setVisible(viewport_.appearance().rakingLight.has_value());
      update();
    });
    hide();
  }

protected:
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override {
    const QPointF way = event->position() - QRectF(rect()).center();
    place({std::atan2(way.x(), -way.y()), (1 - std::hypot(way.x(), way.y()) / rimPoints) * zenithRadians});
  }

  void keyPressEvent(QKeyEvent* event) override {
    const auto steps = [event](Qt::Key more, Qt::Key less) {
      return event->key() == more ? 1 : event->key() == less ? -1 : 0;
    };
    const RakingLight moved{light().bearingRadians + 0.2 * steps(Qt::Key_Right, Qt::Key_Left),
                            light().heightRadians + 0.05 * steps(Qt::Key_Up, Qt::Key_Down)};
    moved == light() ? event->ignore() : place(moved);
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(QPen(hasFocus() ? palette().highlight().color() : QColor(150, 155, 168), 1.5));
    painter.setBrush(QColor(20, 22, 28, 220));
    painter.drawEllipse(QPointF(), rimPoints, rimPoints);
    const QPointF sun = QPointF(std::sin(light().bearingRadians), -std::cos(light().bearingRadians)) *
                        rimPoints * (1 - light().heightRadians / zenithRadians);
    const QColor gold(255, 214, 110);
    painter.setPen(QPen(gold, 1.5));
    painter.drawLine(QPointF(), sun);
    painter.setBrush(gold);
    painter.drawEllipse(sun, 7, 7);
  }

private:
  static constexpr double rimPoints = 44;
  static constexpr double zenithRadians = 1.2;

  [[nodiscard]] RakingLight light() const {
    return viewport_.appearance().rakingLight.value_or(RakingLight());
  }
  void place(const RakingLight& light) {
    render::Appearance appearance = viewport_.appearance();
    appearance.rakingLight = {
        light.bearingRadians,
        std::clamp(light.heightRadians, RakingLight::lowestRadians, RakingLight::highestRadians)};
    viewport_.setAppearance(appearance);
  }

  Viewport& viewport_;
};

}  // namespace

void addRakingLight(Workspace& workspace) {
  Viewport& viewport = workspace.viewport;
  QAction* action =
      workspace.addAction(workspace.viewMenu, "rakingLight", QObject::tr("Ra&king Light"), Qt::Key_R,
                          [&viewport, last = std::optional(RakingLight())]() mutable {
                            render::Appearance appearance = viewport.appearance();
                            appearance.rakingLight ? void(last = std::exchange(appearance.rakingLight, {}))
                                                   : void(appearance.rakingLight = last);
                            viewport.setAppearance(appearance);
                          });
  action->setCheckable(true);
  QObject::connect(&viewport, &Viewport::appearanceChanged, action, [&viewport, action] {
    action->setChecked(viewport.appearance().rakingLight.has_value());
  });
  workspace.toolBar.addAction(action);
  workspace.overlay.addWidget(new LightDial(viewport), 1, 2, Qt::AlignRight | Qt::AlignTop);
}

}  // namespace lucerna::app::gui
