#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/selection.h"

namespace lucerna {

/// A selection as projects store it. Equal selections give equal bytes; docs/projects.md has the layout.
[[nodiscard]] std::vector<std::byte> toBytes(const Selection& selection);

/// Throws Error if the bytes are damaged or from a newer version.
[[nodiscard]] Selection selectionFromBytes(std::span<const std::byte> bytes);

}  // namespace lucerna
