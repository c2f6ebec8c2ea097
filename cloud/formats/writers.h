#pragma once

#include <filesystem>

#include "cloud/point_source.h"
#include "core/progress.h"

/// A writer for each format. Each streams the source into a new file, advances `progress` by a step a block,
/// and returns how many points it wrote. The source's info must give its attributes' true ranges.
namespace lucerna::cloud {

/// LAS 1.4, in the smallest point format that has the attributes, and the rest as extra bytes.
std::uint64_t writeLas(const PointSource& source, const std::filesystem::path& path, Progress& progress);
std::uint64_t writeLaz(const PointSource& source, const std::filesystem::path& path, Progress& progress);
/// Binary little-endian.
std::uint64_t writePly(const PointSource& source, const std::filesystem::path& path, Progress& progress);
/// Spaces between the values, and the columns' names in a comment. Text has no place for the CRS.
std::uint64_t writeXyz(const PointSource& source, const std::filesystem::path& path, Progress& progress);
std::uint64_t writeCsv(const PointSource& source, const std::filesystem::path& path, Progress& progress);

/// Hands all of the source to `sink` in order, for a writer.
inline void readInOrder(const PointSource& source, Progress& progress, const RecordSink& sink) {
  for (std::size_t block = 0; block < source.blockCount(); ++block) {
    source.read(block, sink);
    progress.advance();
  }
}

}  // namespace lucerna::cloud
