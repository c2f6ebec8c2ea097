#include "app/gui/viewing/clip_handles.h"
#include "app/gui/viewing/viewing_actions.h"
#include "core/error.h"

namespace lucerna::app::gui {
namespace {

/// The point in the middle of the view, or else where the camera is focused.
Vector placeLookedAt(Viewport& viewport) {
  const auto picked = viewport.pick(QRectF(viewport.rect()).center());
  return picked ? picked->position : viewport.camera().focus();
}

/// About half as large as the view, but no larger than the scans.
ClipBox boxInView(Workspace& workspace) {
  const Vector middle = placeLookedAt(workspace.viewport);
  const cloud::View view = workspace.viewport.view();
  const Vector half = Vector::Constant(view.pixelMetres(view.project(middle).z()) * view.size().height / 4);
  const Box scans = workspace.document.site().mainBounds();
  const Vector slack = half / 20;
  Box box(middle - half, middle + half);
  if (box.intersects(scans)) box.clamp(Box(scans.min() - slack, scans.max() + slack));
  return {box.center(), box.sizes().cwiseMax(slack)};
}

void addClipPlane(Workspace& workspace, const ClipPlane& plane) {
  Clipping clipping = workspace.viewport.clipping();
  if (clipping.planes.size() == Clipping::mostPlanes)
    throw Error("There are {} clipping planes already. Remove one with a right click on its handle.",
                Clipping::mostPlanes);
  clipping.planes.push_back(plane);
  workspace.viewport.setClipping(clipping);
  workspace.action("clipHandles")->setChecked(true);
}

}  // namespace

void addClipping(Workspace& workspace) {
  Viewport& viewport = workspace.viewport;
  QMenu& menu = *workspace.viewMenu.addMenu(QObject::tr("&Clip"));
  QAction* box = workspace.addAction(menu, "clipBox", QObject::tr("Clip to a &Box"), Qt::Key_H, [&] {
    Clipping clipping = viewport.clipping();
    clipping.box = clipping.box ? std::nullopt : std::optional(boxInView(workspace));
    viewport.setClipping(clipping);
    workspace.action("clipHandles")->setChecked(true);
  });
  box->setCheckable(true);
  QAction* top = workspace.addAction(menu, "clipTop", QObject::tr("&Lift Off the Top"), Qt::Key_J, [&] {
    Vector point = placeLookedAt(viewport);
    const Box scans = workspace.document.site().mainBounds();
    if (!scans.isEmpty()) point.z() = scans.center().z();
    addClipPlane(workspace, {point, Vector::UnitZ()});
  });
  QAction* front =
      workspace.addAction(menu, "clipFront", QObject::tr("Cut Away the &Front"), Qt::SHIFT | Qt::Key_J, [&] {
        const double heading = viewport.camera().headingRadians;
        addClipPlane(workspace, {placeLookedAt(viewport), Vector(std::sin(heading), -std::cos(heading), 0)});
      });
  for (QAction* action : {box, top, front}) workspace.needsProject(action);
  workspace.toolBar.addActions({box, top});

  auto* handles = new ClipHandles(viewport);
  QAction* showHandles =
      workspace.addAction(menu, "clipHandles", QObject::tr("Show the &Handles"), {}, [] {});
  showHandles->setCheckable(true);
  showHandles->setChecked(true);
  QObject::connect(showHandles, &QAction::toggled, handles, &ClipHandles::setWanted);
  QAction* none = workspace.addAction(menu, "clipNothing", QObject::tr("Clip &Nothing"),
                                      Qt::SHIFT | Qt::Key_H, [&] { viewport.setClipping({}); });
  none->setEnabled(false);
  QObject::connect(&viewport, &Viewport::clippingChanged, none, [&viewport, box, none] {
    box->setChecked(viewport.clipping().box.has_value());
    none->setEnabled(!viewport.clipping().isNone());
  });
  QObject::connect(&workspace.document, &Document::opened, none, &QAction::trigger);
}

}  // namespace lucerna::app::gui
