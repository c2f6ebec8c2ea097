#include "app/named_views.h"

#include <fmt/format.h>

#include "core/error.h"

namespace lucerna::app {

cloud::Camera cameraOf(const NamedView& view, const World& world) {
  return {world.toScene(view.eye), view.headingRadians, view.pitchRadians, view.focusMetres,
          view.isOrthographic ? cloud::Lens::Orthographic : cloud::Lens::Perspective};
}

Clipping clippingOf(const NamedView& view, const World& world) {
  return view.clipping.scaled(world.metresPerUnit);
}

void aim(NamedView& view, const cloud::Camera& camera, const Clipping& clipping, const World& world) {
  view.eye = world.toWorld(camera.eye);
  view.headingRadians = camera.headingRadians;
  view.pitchRadians = camera.pitchRadians;
  view.focusMetres = camera.focusMetres;
  view.isOrthographic = camera.lens == cloud::Lens::Orthographic;
  view.clipping = clipping.scaled(world.metresPerUnit.cwiseInverse());
}

void showScansOf(const NamedView& view, Site& site) {
  for (SiteScan& scan : site.scans) {
    db::ProjectScan record = scan.record;
    record.visible = std::ranges::count(view.hiddenScans, record.id) == 0;
    scan.update(record);
  }
}

NamedView viewNamed(db::Project& project, const std::string& name) {
  const std::vector<NamedView> views = project.views();
  if (const auto found = std::ranges::find(views, name, &NamedView::name); found != views.end())
    return *found;
  std::vector<std::string> names(views.size());
  std::ranges::transform(views, names.begin(), &NamedView::name);
  throw Error("The project has no view named '{}'. {}", name,
              views.empty() ? "Save one in the window first."
                            : fmt::format("Choose one of '{}'.", fmt::join(names, "', '")));
}

}  // namespace lucerna::app
