#pragma once

#include <algorithm>

#include "cloud/point_source.h"

namespace lucerna::cloud {

/// Hands `count` records that follow one another in a file to `sink`, in pieces. `read` is like File's.
template <class Read>
void readRecords(const Read& read, std::uint64_t byteOffset, std::uint64_t count, std::size_t recordSize,
                 const RecordSink& sink) {
  const std::uint64_t piece = pieceBytes / recordSize;
  std::vector<std::byte> records;
  for (std::uint64_t first = 0; first < count; first += piece) {
    records.resize(std::min(piece, count - first) * recordSize);
    read(byteOffset + first * recordSize, records);
    sink(records);
  }
}

}  // namespace lucerna::cloud
