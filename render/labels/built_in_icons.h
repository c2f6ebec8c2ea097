#pragma once

#include <memory>

#include "render/labels/icon_mesh.h"

namespace lucerna::render {

/// Each is named for the type of annotation that has it by default, such as "Inscription".
[[nodiscard]] std::span<const std::shared_ptr<const IconMesh>> builtInIcons();

/// The one with this name in any case, or else a plain marker.
[[nodiscard]] const std::shared_ptr<const IconMesh>& builtInIcon(const std::string& name);

}  // namespace lucerna::render
