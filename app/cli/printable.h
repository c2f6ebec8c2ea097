#pragma once

#include <algorithm>
#include <string>

namespace lucerna::app::cli {

/// Text that may come from a stranger, with no control over the terminal.
[[nodiscard]] inline std::string printable(std::string text) {
  std::ranges::replace_if(text, [](unsigned char next) { return next < ' ' || next == 0x7f; }, ' ');
  return text;
}

}  // namespace lucerna::app::cli
