#include "db/record.h"

#include <algorithm>

namespace lucerna::db {

std::int64_t Revision::of(const Uuid& origin) const {
  const auto found = edits.find(origin);
  return found == edits.end() ? 0 : found->second;
}

bool Revision::includes(const Revision& other) const {
  return std::ranges::all_of(other.edits,
                             [&](const auto& last) { return includes(Edit{last.first, last.second}); });
}

void Revision::add(const Edit& edit) {
  if (!includes(edit)) edits[edit.origin] = edit.number;
}

std::map<Record::Key, const Record*> Contents::byKey() const {
  std::map<Record::Key, const Record*> found;
  for (const Record& record : records) found.emplace(record.key(), &record);
  return found;
}

}  // namespace lucerna::db
