#pragma once

#include <cstdint>
#include <filesystem>

#include "core/progress.h"

namespace lucerna::app {

enum class DemoNotes { Without, With };

/// Makes a project of the catacomb, which opens inside its hall. It appears whole or not at all.
void makeDemoProject(const std::filesystem::path& folder, std::uint64_t points, std::uint64_t seed,
                     Progress& progress, DemoNotes notes = DemoNotes::Without);

}  // namespace lucerna::app
