#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "cloud/scan_info.h"

namespace lucerna::cloud {

/// A good size for the pieces that sources hand over: they stay in the cache from one step to the next.
inline constexpr std::size_t pieceBytes = 128 << 10;

/// Receives whole packed records, which last only for the call.
using RecordSink = std::function<void(std::span<const std::byte> records)>;

/// Points to build a scan from, in blocks that threads read independently, in any order and more than once.
class PointSource {
public:
  virtual ~PointSource() = default;

  [[nodiscard]] virtual const ScanInfo& info() const = 0;
  [[nodiscard]] virtual std::size_t blockCount() const = 0;
  /// Hands the block's points to `sink`, in pieces of a few megabytes at most.
  /// Returns how many invalid points it skipped.
  virtual std::uint64_t read(std::size_t block, const RecordSink& sink) const = 0;
};

}  // namespace lucerna::cloud
