#include "db/search_index.h"

#include <algorithm>

#include "db/project_json.h"

namespace lucerna::db {

using annotations::Annotation;

namespace {

/// Rows of the table `terms`.
struct TermRows {
  Array places{SqlType::Bigint};
  Array terms{SqlType::Bytea};
  Array ordinals{SqlType::Bigint};
  Array ids{SqlType::Uuid};

  void add(const IndexEntry& these, const IndexEntry& butNot, std::int64_t ordinal, const Uuid& id) {
    for (std::size_t place = 0; place < these.lines.size(); ++place) {
      for (const std::string_view term : these.termsNotIn(butNot, place)) {
        places.add(static_cast<std::int64_t>(place));
        terms.add(bytesOf(term));
        ordinals.add(ordinal);
        ids.add(id);
      }
    }
  }
};

/// Takes annotations from the start of `changed`, until it has enough for one statement. Returns how many.
std::size_t indexSome(const WorkingCopy& copy, std::span<const Annotation> changed,
                      std::span<const Uuid> removed) {
  constexpr std::size_t batchBytes = 4 << 20;
  constexpr std::size_t batchSize = 1000;
  std::vector<Uuid> ids(removed.begin(), removed.end());
  for (const Annotation& note : changed.first(std::min(batchSize, changed.size())))
    ids.push_back(note.id.uuid);
  const Rows known = copy.connection().run("search.indexed", {copy.id(), arrayOf(ids)});

  TermRows gone;
  TermRows added;
  Array notedIds(SqlType::Uuid), ordinals(SqlType::Bigint), lines(SqlType::Bytea);
  std::size_t at = 0;
  for (; at < ids.size() && lines.bytes().size() < batchBytes; ++at) {
    const bool stays = at >= removed.size();
    const std::int64_t ordinal = known.integer(static_cast<int>(at), 0);
    const IndexEntry before = IndexEntry::parse(known.text(static_cast<int>(at), 1));
    const IndexEntry after =
        stays ? IndexEntry::of(copy, changed[at - removed.size()], before) : IndexEntry();
    gone.add(before, after, ordinal, ids[at]);
    added.add(after, before, ordinal, ids[at]);
    if (!stays) continue;
    notedIds.add(ids[at]);
    ordinals.add(ordinal);
    lines.add(bytesOf(after.text()));
  }

  Connection& database = copy.connection();
  if (!gone.ids.empty())
    database.run("search.remove_terms", {copy.id(), gone.places, gone.terms, gone.ordinals});
  if (!added.ids.empty())
    database.run("search.add_terms", {copy.id(), added.places, added.terms, added.ordinals, added.ids});
  if (!notedIds.empty()) database.run("search.note_indexed", {copy.id(), notedIds, ordinals, lines});
  if (!removed.empty()) database.run("search.forget_indexed", {copy.id(), arrayOf(removed)});
  return at - removed.size();
}

}  // namespace

void index(const WorkingCopy& copy, std::span<const Annotation> changed, std::span<const Uuid> removed) {
  for (; !changed.empty() || !removed.empty(); removed = {})
    changed = changed.subspan(indexSome(copy, changed, removed));
}

void queueForIndex(const WorkingCopy& copy, std::span<const Uuid> ids) {
  if (!ids.empty()) copy.connection().run("search.queue", {copy.id(), arrayOf(ids)});
}

bool indexQueued(const WorkingCopy& copy) {
  constexpr std::int64_t count = 250;
  const Rows taken = copy.connection().run("search.take_queued", {copy.id(), count});
  std::vector<Uuid> ids(taken.count());
  for (int row = 0; row < taken.count(); ++row) ids[row] = taken.uuid(row, 0);
  std::vector<Annotation> changed;
  for (const Record& record : copy.recordsWith(Kind::Annotation, ids)) {
    changed.push_back(valueOf<Annotation>(record));
    std::erase(ids, record.id);
  }
  index(copy, changed, ids);
  return taken.count() != 0;
}

bool hasQueued(const WorkingCopy& copy) {
  return copy.connection().run("search.any_queued", {copy.id()}).count() != 0;
}

bool indexQueuedAndCommit(const WorkingCopy& copy) {
  if (!hasQueued(copy)) return false;
  Transaction transaction(copy.connection());
  copy.connection().run("copies.lock_edits", {copy.id()});
  copy.connection().run("search.commit_lazily");
  const bool any = indexQueued(copy);
  transaction.commit();
  if (!hasQueued(copy)) copy.connection().run("search.settle");
  return any;
}

}  // namespace lucerna::db
