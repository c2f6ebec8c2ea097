#pragma once

#include <filesystem>
#include <memory>

#include "cloud/point_source.h"
#include "core/progress.h"

/// A reader for each format. Each checks what it can at once, and keeps no file open between blocks.
namespace lucerna::cloud {

struct Reading {
  std::filesystem::path path;
  Progress& progress;
  unsigned threads;
  std::filesystem::path temporaryParent;  ///< For formats that have to be unpacked first.
};

[[nodiscard]] std::unique_ptr<PointSource> readLas(const Reading& reading);
[[nodiscard]] std::unique_ptr<PointSource> readE57(const Reading& reading);
[[nodiscard]] std::unique_ptr<PointSource> readPly(const Reading& reading);
[[nodiscard]] std::unique_ptr<PointSource> readPcd(const Reading& reading);
[[nodiscard]] std::unique_ptr<PointSource> readPtx(const Reading& reading);
/// XYZ, CSV, PTS and the like.
[[nodiscard]] std::unique_ptr<PointSource> readText(const Reading& reading);

}  // namespace lucerna::cloud
