#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "cloud/point_source.h"
#include "cloud/scan.h"
#include "core/error.h"

namespace lucerna::tests {

/// Packed records, each as a string of its bytes.
using Records = std::vector<std::string>;

inline void appendRecords(Records& records, std::span<const std::byte> bytes, std::size_t recordSize) {
  for (std::size_t at = 0; at < bytes.size(); at += recordSize) {
    records.emplace_back(reinterpret_cast<const char*>(&bytes[at]), recordSize);
  }
}

/// In the source's order.
inline Records recordsOf(const cloud::PointSource& source) {
  Records records;
  for (std::size_t block = 0; block < source.blockCount(); ++block) {
    source.read(block, [&](auto bytes) { appendRecords(records, bytes, source.info().layout.recordSize()); });
  }
  return records;
}

inline Records recordsOf(const cloud::Scan& scan) {
  Records records;
  for (cloud::NodeIndex node = 0; node < scan.nodes().size(); ++node) {
    appendRecords(records, scan.read(node), scan.info().layout.recordSize());
  }
  return records;
}

template <class Value>
std::vector<Value> sorted(std::vector<Value> values) {
  std::ranges::sort(values);
  return values;
}

inline const std::byte* bytesOf(const std::string& record) {
  return reinterpret_cast<const std::byte*>(record.data());
}

/// Matches a function that throws an Error with these words.
inline auto failsSaying(const std::string& words) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

}  // namespace lucerna::tests
