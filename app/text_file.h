#pragma once

#include <functional>
#include <ostream>

#include "core/pending_path.h"

namespace lucerna::app {

/// The file appears whole or not at all, and a failure names it.
void writeTextFile(const std::filesystem::path& file, PendingPath::IfExists ifExists,
                   const std::function<void(std::ostream&)>& write);

}  // namespace lucerna::app
