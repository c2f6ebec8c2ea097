#pragma once

#include "app/site.h"
#include "cloud/view/camera.h"

namespace lucerna::app {

using annotations::NamedView;

[[nodiscard]] cloud::Camera cameraOf(const NamedView& view, const World& world);
/// In the scene.
[[nodiscard]] Clipping clippingOf(const NamedView& view, const World& world);
/// Sets those two.
void aim(NamedView& view, const cloud::Camera& camera, const Clipping& clipping, const World& world);

/// Shows and hides the site's scans as the view does.
void showScansOf(const NamedView& view, Site& site);
/// Throws Error, which lists the others, if the project has none of this name.
[[nodiscard]] NamedView viewNamed(db::Project& project, const std::string& name);

}  // namespace lucerna::app
