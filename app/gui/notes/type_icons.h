#pragma once

#include <QIcon>

#include "app/gui/document/document.h"

namespace lucerna::app::gui {

/// The mesh for a type of this name. Null for no type, and while the user's own mesh is loading.
[[nodiscard]] std::shared_ptr<const render::IconMesh> meshOfType(Document& document, const std::string& type);

/// For lists and buttons. Without a mesh it is a dot.
[[nodiscard]] QIcon meshIcon(const render::IconMesh* mesh, Colour colour);

}  // namespace lucerna::app::gui
