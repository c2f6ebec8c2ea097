#pragma once

#include <memory>

#include "cloud/formats/las_header.h"
#include "cloud/point_source.h"

/// All use of LASzip, which a build may lack. Then these throw an Error that says how to add it.
namespace lucerna::cloud::las {

[[nodiscard]] bool hasLaszip();

/// Throws Error unless the table that locates the file's chunks is whole. LASzip crashes on some that are
/// not, so this comes before `decompress`.
void checkChunkTable(const std::filesystem::path& path, const Header& header);

/// Hands over `count` LAS records of a LAZ file, from point `first`. Safe on any number of threads.
void decompress(const std::filesystem::path& path, const Header& header, std::uint64_t first,
                std::uint64_t count, const RecordSink& sink);

/// Creates a LAZ file from the LAS records that `produce` gives to its sink. It sets the header's
/// `laszipRecord`, and writes the header last, so `produce` may fill in its counts and bounds.
void compress(const std::filesystem::path& path, Header& header,
              const std::function<void(const RecordSink&)>& produce);

}  // namespace lucerna::cloud::las
