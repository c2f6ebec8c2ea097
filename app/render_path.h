#pragma once

#include "app/picture.h"

namespace lucerna::app {

/// Saves a picture of a project with its visible regions, or of a scan. A point cloud file is imported into
/// a temporary folder beside the picture. Returns the picture's size.
cloud::PixelSize renderPath(const std::filesystem::path& path, PictureRequest request,
                            const std::optional<std::string>& colourBy, const cuda::Device& device,
                            const std::filesystem::path& picture, Progress& progress);

}  // namespace lucerna::app
