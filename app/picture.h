#pragma once

#include <filesystem>
#include <optional>

#include "app/site.h"
#include "cloud/view/view.h"
#include "core/viewpoint.h"

class QImage;

namespace lucerna::app {

/// The camera at a project's opening view, or failing that, on all of it from above and aside.
[[nodiscard]] cloud::Camera openingCamera(const Site& site, const std::optional<Viewpoint>& home,
                                          double aspect);

/// Throws Error if that is more than can be drawn.
[[nodiscard]] cloud::PixelSize checkedSize(double width, double height);
/// Throws Error unless a picture can have this name.
void checkPicturePath(const std::filesystem::path& path);

/// In the format that the extension names. The file appears whole or not at all.
void saveImage(const QImage& image, const std::filesystem::path& path);

}  // namespace lucerna::app
