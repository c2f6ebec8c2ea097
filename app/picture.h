#pragma once

#include <filesystem>
#include <optional>

#include "app/site.h"
#include "core/progress.h"
#include "core/viewpoint.h"
#include "render/points/highlights.h"

class QImage;

namespace lucerna::app {

/// The camera at a project's opening view, or failing that, on all of it from above and aside.
[[nodiscard]] cloud::Camera openingCamera(const Site& site, const std::optional<Viewpoint>& home,
                                          double aspect);

struct PictureRequest {
  std::optional<cloud::StandardView> view;  ///< Orthographic, but for `Oblique`. None is the opening view.
  std::optional<double> pixelSize;          ///< A length in the world. It replaces `size`.
  cloud::PixelSize size{1600, 1000};
  std::optional<Viewpoint> home;
  std::vector<render::Highlight> regions;
};

/// Draws the site without a display and saves the picture; one from the top gets a world file beside it.
/// Returns its size.
cloud::PixelSize savePicture(const Site& site, const PictureRequest& request, const cuda::Device& device,
                             const std::filesystem::path& path, Progress& progress);

/// Throws Error if that is more than can be drawn.
[[nodiscard]] cloud::PixelSize checkedSize(double width, double height);
/// Throws Error unless a picture can have this name.
void checkPicturePath(const std::filesystem::path& path);

/// In the format that the extension names. The file appears whole or not at all.
void saveImage(const QImage& image, const std::filesystem::path& path);

}  // namespace lucerna::app
