#pragma once

#include <cstdint>

namespace lucerna {

/// A point's position as a scan stores it, in steps of the scan's scale. It stays so from disk to kernel.
struct StoredPosition {
  std::int32_t x;
  std::int32_t y;
  std::int32_t z;

  friend bool operator==(const StoredPosition&, const StoredPosition&) = default;
};

}  // namespace lucerna
