#pragma once

#include "app/cli/command.h"
#include "cloud/survey.h"

namespace lucerna::app::cli {

/// A scan's count, box, attributes, CRS and unit, a line each.
[[nodiscard]] Report reportOn(const cloud::Survey& contents);

}  // namespace lucerna::app::cli
