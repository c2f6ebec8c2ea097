#include "db/record.h"

#include <simdjson.h>

#include <algorithm>

#include "core/error.h"

namespace lucerna::db {

Kind kindNamed(std::string_view name) {
  const auto* found = std::ranges::find(kindNames, name);
  if (found == kindNames.end()) throw Error("The database holds an unknown kind of record. Update Lucerna.");
  return static_cast<Kind>(found - kindNames.begin());
}

Mentions mentionsOf(const Record& record) {
  thread_local simdjson::dom::parser parser;
  const auto body = parser.parse(record.body);
  Mentions mentions;
  std::string_view text;
  const auto has = [&](const auto& object, std::string_view key) {
    return object[key].get(text) == simdjson::SUCCESS;
  };
  if (has(body, "title")) mentions.title = text;
  if (has(body, "region") || has(body, "mesh") || has(body, "picture") || has(body, "report"))
    mentions.blobs.emplace_back(text);
  if (simdjson::dom::array values; body["values"].get(values) == simdjson::SUCCESS) {
    for (const std::string_view hash : values) mentions.blobs.emplace_back(hash);
  }
  simdjson::dom::array attachments;
  if (body["attachments"].get(attachments) != simdjson::SUCCESS) return mentions;
  for (const simdjson::dom::element attachment : attachments) {
    for (const std::string_view key : {"file", "words"}) {
      if (has(attachment, key)) mentions.blobs.emplace_back(text);
    }
  }
  return mentions;
}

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
