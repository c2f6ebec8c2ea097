#pragma once

#include <bit>
#include <cstddef>
#include <cstring>

namespace lucerna::cloud {

static_assert(std::endian::native == std::endian::little, "Records are used as the files hold them");

/// The value at any address, aligned or not.
template <class Value>
[[nodiscard]] Value load(const std::byte* at) {
  Value value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

template <class Value>
void store(std::byte* at, const Value& value) {
  std::memcpy(at, &value, sizeof value);
}

}  // namespace lucerna::cloud
