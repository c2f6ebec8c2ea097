#pragma once

#include <optional>
#include <string>

#include "annotations/content_hash.h"
#include "core/id.h"

namespace lucerna::annotations {

using TypeId = Id<struct TypeKind>;

/// The icon that the user has chosen for the annotations whose type has this name.
struct Type {
  TypeId id = TypeId::random();
  std::string name;
  std::string icon;                 ///< The name of a built-in one,
  std::optional<ContentHash> mesh;  ///< unless there are the user's own triangles.

  friend bool operator==(const Type&, const Type&) = default;
};

}  // namespace lucerna::annotations
