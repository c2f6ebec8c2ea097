#pragma once

#include <span>

#include "annotations/changes.h"

namespace lucerna::annotations {

enum class GroupBy { Type, Priority };

/// The edit that puts annotations that share a property into one group, which is named for it. A group of
/// that name is used if there is one, and groups that this leaves empty go. One without a type stays where it
/// is.
[[nodiscard]] Changes grouped(GroupBy property, std::span<const Annotation> annotations,
                              std::span<const Group> groups);

/// The `index`th of a round of colours that are far apart in hue, and light enough to stand out from stone.
[[nodiscard]] Colour distinctColour(std::size_t index);

}  // namespace lucerna::annotations
