#pragma once

#include "db/working_copy.h"

namespace lucerna::db {

/// The annotations that match all of `words`, best first: those with the words as a phrase, then those with
/// all of them in the title, then the others. Among each, the rarest word decides: by its Place, then whole
/// words before longer ones. Its time depends on `limit` and on the rarest word, not on the project's size.
[[nodiscard]] std::vector<Uuid> search(const WorkingCopy& copy, std::string_view words, std::size_t limit);

}  // namespace lucerna::db
