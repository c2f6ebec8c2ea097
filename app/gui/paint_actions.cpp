#include "app/gui/paint_actions.h"

#include <QDoubleSpinBox>

namespace lucerna::app::gui {
namespace {

void addShape(Workspace& workspace, BrushTool& brush, cuda::BrushShape shape, const char* name,
              const QString& text, Qt::Key key) {
  QAction* action = workspace.addAction(workspace.paintMenu, name, text, key, [&workspace, &brush, shape] {
    if (!brush.shape()) workspace.document.choose({});  // Picking up a brush starts a new region.
    brush.setShape(brush.shape() == shape ? std::nullopt : std::optional(shape));
    workspace.viewport.setFocus();
  });
  action->setCheckable(true);
  QObject::connect(&brush, &BrushTool::changed, action,
                   [&brush, action, shape] { action->setChecked(brush.shape() == shape); });
  workspace.needsWriting(action);
  workspace.toolBar.addAction(action);
}

void addRadius(Workspace& workspace, BrushTool& brush) {
  auto* radius = new QDoubleSpinBox;
  radius->setObjectName("brushRadius");
  radius->setToolTip(QObject::tr("The brush's radius (Ctrl+wheel, [ and ])"));
  radius->setPrefix(QObject::tr("Radius "));
  radius->setSuffix(" m");
  radius->setDecimals(4);
  radius->setRange(1e-4, 1e4);
  radius->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
  radius->setKeyboardTracking(false);
  QAction* holder = workspace.toolBar.addWidget(radius);
  holder->setVisible(false);
  QObject::connect(radius, &QDoubleSpinBox::valueChanged, &brush, &BrushTool::setRadiusMetres);
  QObject::connect(&brush, &BrushTool::changed, radius, [&brush, radius, holder] {
    const QSignalBlocker quiet(radius);
    radius->setValue(brush.radiusMetres());
    holder->setVisible(brush.shape().has_value());
  });
}

}  // namespace

void addPaintActions(Workspace& workspace, BrushTool& brush) {
  addShape(workspace, brush, cuda::BrushShape::Sphere, "sphere", QObject::tr("&Sphere Brush"), Qt::Key_B);
  addShape(workspace, brush, cuda::BrushShape::Box, "box", QObject::tr("&Box Brush"), Qt::Key_N);
  QMenu& menu = workspace.paintMenu;
  menu.addSeparator();
  QAction* erase = workspace.addAction(menu, "erase", QObject::tr("&Erase"), Qt::Key_X,
                                       [&] { brush.setErases(!brush.erases()); });
  erase->setCheckable(true);
  workspace.toolBar.addAction(erase);
  const QList<QAction*> needBrush{
      erase,
      workspace.addAction(menu, "largerBrush", QObject::tr("&Larger Brush"), Qt::Key_BracketRight,
                          [&] { brush.setRadiusMetres(brush.radiusMetres() * 1.25); }),
      workspace.addAction(menu, "smallerBrush", QObject::tr("S&maller Brush"), Qt::Key_BracketLeft,
                          [&] { brush.setRadiusMetres(brush.radiusMetres() / 1.25); })};
  workspace.addAction(menu, "stop", QObject::tr("&Put Away"), Qt::Key_Escape, [&] {
    if (workspace.hand.isEmpty()) workspace.document.choose({});
    workspace.hand.putAway();
    workspace.viewport.setFocus();
  });

  const auto follow = [&brush, erase, needBrush] {
    erase->setChecked(brush.erases());
    for (QAction* action : needBrush) action->setEnabled(brush.shape().has_value());
  };
  follow();
  QObject::connect(&brush, &BrushTool::changed, erase, follow);
  addRadius(workspace, brush);
}

}  // namespace lucerna::app::gui
