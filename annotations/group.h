#pragma once

#include <string>

#include "core/colour.h"
#include "core/id.h"

namespace lucerna::annotations {

using GroupId = Id<struct GroupKind>;

/// Annotations that share a colour, and are shown and hidden together. They name it, and it does not list
/// them.
struct Group {
  GroupId id = GroupId::random();
  std::string name;
  Colour colour{72, 204, 255};
  bool visible = true;

  friend bool operator==(const Group&, const Group&) = default;
};

}  // namespace lucerna::annotations
