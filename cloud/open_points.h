#pragma once

#include "cloud/formats/readers.h"
#include "cloud/survey.h"

namespace lucerna::cloud {

/// Those of the files that can be opened, in lower case and with their dot.
[[nodiscard]] std::vector<std::string> readableExtensions();

/// The Potree folder that a path stands for: itself, or the one whose metadata.json it is.
[[nodiscard]] std::optional<std::filesystem::path> scanFolderOf(const std::filesystem::path& path);

/// The points of any readable file or Potree folder.
[[nodiscard]] std::shared_ptr<const PointSource> openPoints(const Reading& reading);

/// What the source opened by `reading` really holds. A file is read through, and a Potree folder says so
/// itself.
[[nodiscard]] Survey trueContents(const PointSource& source, const Reading& reading);

/// The same for a path, without importing it.
[[nodiscard]] Survey inspect(const std::filesystem::path& path, Progress& progress);

}  // namespace lucerna::cloud
