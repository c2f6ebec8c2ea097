#pragma once

#include <cstdint>
#include <span>

namespace lucerna::cloud::octree {

/// Sorts by at least the highest `bits` bits. `scratch` has room for as many keys.
void sortKeys(std::span<std::uint64_t> keys, std::uint64_t* scratch, int bits);

}  // namespace lucerna::cloud::octree
