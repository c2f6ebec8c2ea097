#pragma once

#include "core/error.h"
#include "db/project.h"

namespace lucerna::app::cli {

/// By its number in the list, or its id. Throws Error if there is none.
[[nodiscard]] inline annotations::KeptResult resultNamed(db::Project& project, const std::string& word) {
  const std::vector<annotations::KeptResult> all = project.results();
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (word == std::to_string(index + 1) || word == all[index].id.text()) return all[index];
  }
  throw Error("'{}' has no result '{}'. 'lucerna results' lists them.", project.folder().string(), word);
}

}  // namespace lucerna::app::cli
