#pragma once

#include "core/file.h"
#include "core/progress.h"

namespace lucerna::cloud {

/// Unpacks the LZF stream in those bytes of `from` into `to`, and checks that it gives `unpackedBytes`.
/// liblzf would need both in memory, and they may be 4 GB each.
void unpackLzf(const File& from, std::uint64_t offset, std::uint64_t packedBytes, const File& to,
               std::uint64_t unpackedBytes, Progress& progress);

}  // namespace lucerna::cloud
