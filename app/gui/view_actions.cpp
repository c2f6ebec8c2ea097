#include "app/gui/view_actions.h"

#include <QActionGroup>

#include "app/picture.h"

namespace lucerna::app::gui {
namespace {

cloud::Camera overview(const Workspace& workspace, const cloud::Camera& camera) {
  return camera.framing(workspace.document.site().mainBounds(), workspace.viewport.view().size().aspect());
}

cloud::Camera homeCamera(const Workspace& workspace) {
  return openingCamera(workspace.document.site(), workspace.document.home(),
                       workspace.viewport.view().size().aspect());
}

void addMotions(Workspace& workspace, Navigation& navigation) {
  auto* group = new QActionGroup(&workspace.window);
  const auto add = [&](Motion motion, const char* name, const QString& text, Qt::Key key) {
    QAction* action = workspace.addAction(workspace.viewMenu, name, text, key,
                                          [&navigation, motion] { navigation.setMotion(motion); });
    action->setCheckable(true);
    action->setChecked(navigation.motion() == motion);
    QObject::connect(&navigation, &Navigation::motionChanged, action,
                     [action, motion](Motion now) { action->setChecked(now == motion); });
    workspace.toolBar.addAction(group->addAction(action));
  };
  add(Motion::Orbit, "orbit", QObject::tr("&Orbit"), Qt::Key_O);
  add(Motion::Fly, "fly", QObject::tr("&Fly"), Qt::Key_F);
  add(Motion::Walk, "walk", QObject::tr("&Walk"), Qt::Key_G);
}

void addStandardViews(Workspace& workspace, Navigation& navigation) {
  QMenu& menu = *workspace.viewMenu.addMenu(QObject::tr("&Standard Views"));
  const auto add = [&](cloud::StandardView view, const char* name, const QString& text, Qt::Key key) {
    workspace.addAction(menu, name, text, key, [&workspace, &navigation, view] {
      navigation.setMotion(Motion::Orbit);
      navigation.flyTo(overview(workspace, navigation.destination().turnedTo(view)));
    });
  };
  add(cloud::StandardView::Top, "top", QObject::tr("&Top"), Qt::Key_1);
  add(cloud::StandardView::Front, "front", QObject::tr("&Front"), Qt::Key_2);
  add(cloud::StandardView::Right, "right", QObject::tr("&Right"), Qt::Key_3);
  add(cloud::StandardView::Back, "back", QObject::tr("B&ack"), Qt::Key_4);
  add(cloud::StandardView::Left, "left", QObject::tr("&Left"), Qt::Key_5);
  add(cloud::StandardView::Bottom, "bottom", QObject::tr("&Bottom"), Qt::Key_6);
  add(cloud::StandardView::Oblique, "oblique", QObject::tr("&Oblique"), Qt::Key_7);
}

void addFraming(Workspace& workspace, Navigation& navigation) {
  const auto homeMotion = [&] { return workspace.document.home() ? Motion::Fly : Motion::Orbit; };
  workspace.toolBar.addAction(workspace.addAction(workspace.viewMenu, "home", QObject::tr("Opening &View"),
                                                  Qt::Key_Home, [&, homeMotion] {
                                                    navigation.setMotion(homeMotion());
                                                    navigation.flyTo(homeCamera(workspace));
                                                  }));
  workspace.toolBar.addAction(
      workspace.addAction(workspace.viewMenu, "frame", QObject::tr("Show &All"), Qt::Key_0, [&] {
        navigation.setMotion(Motion::Orbit);
        const cloud::Camera camera = navigation.destination();
        const bool inside = workspace.document.site().mainBounds().contains(camera.eye);
        navigation.flyTo(
            overview(workspace, inside ? camera.turnedTo(cloud::StandardView::Oblique) : camera));
      }));

  // Also when the first scan arrives in an empty project.
  const auto aim = [&, homeMotion] {
    navigation.setMotion(homeMotion());
    navigation.jumpTo(homeCamera(workspace));
  };
  QObject::connect(&workspace.document, &Document::opened, &navigation, aim);
  QObject::connect(&workspace.document, &Document::siteChanged, &navigation,
                   [&, aim, wasEmpty = true]() mutable {
                     if (std::exchange(wasEmpty, workspace.document.site().scans.empty())) aim();
                   });
}

void addLens(Workspace& workspace, Navigation& navigation) {
  QAction* action =
      workspace.addAction(workspace.viewMenu, "orthographic", QObject::tr("Ortho&graphic"), Qt::Key_P, [&] {
        cloud::Camera camera = navigation.destination();
        camera.lens =
            camera.lens == cloud::Lens::Perspective ? cloud::Lens::Orthographic : cloud::Lens::Perspective;
        navigation.jumpTo(camera);
      });
  action->setCheckable(true);
  QObject::connect(&workspace.viewport, &Viewport::cameraChanged, action, [&, action] {
    action->setChecked(workspace.viewport.camera().lens == cloud::Lens::Orthographic);
  });
}

void addAppearance(Workspace& workspace) {
  const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, auto change) {
    return workspace.addAction(workspace.viewMenu, name, text, keys, [&workspace, change] {
      render::Appearance appearance = workspace.viewport.appearance();
      change(appearance);
      workspace.viewport.setAppearance(appearance);
    });
  };
  QAction* lighting = add("eyeDome", QObject::tr("Eye-Dome &Lighting"), Qt::Key_L,
                          [](render::Appearance& look) { look.eyeDomeLighting = !look.eyeDomeLighting; });
  lighting->setCheckable(true);
  lighting->setChecked(workspace.viewport.appearance().eyeDomeLighting);
  add("largerPoints", QObject::tr("La&rger Points"), Qt::Key_Plus,
      [](render::Appearance& look) { look.pointSize = std::min(look.pointSize * 1.25, 3.1); });
  add("smallerPoints", QObject::tr("S&maller Points"), Qt::Key_Minus,
      [](render::Appearance& look) { look.pointSize = std::max(look.pointSize / 1.25, 0.1); });
}

}  // namespace

void addViewActions(Workspace& workspace, Navigation& navigation) {
  addMotions(workspace, navigation);
  workspace.viewMenu.addSeparator();
  addFraming(workspace, navigation);
  addStandardViews(workspace, navigation);
  addLens(workspace, navigation);
  workspace.viewMenu.addSeparator();
  addAppearance(workspace);
  workspace.viewMenu.addSeparator();
  workspace.toolBar.addSeparator();
}

}  // namespace lucerna::app::gui
