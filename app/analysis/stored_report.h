#pragma once

#include "app/analysis/findings.h"

// The blob that a kept result names as its report. docs/projects.md has the keys.
namespace lucerna::app::analysis {

/// The title, the request but for its tool and scans, and the result but for its fields' values.
[[nodiscard]] std::string storedReport(const Findings& findings);
/// Throws Error if the text is damaged.
[[nodiscard]] Findings fromStoredReport(std::string_view text);

}  // namespace lucerna::app::analysis
