#include "db/search_index.h"

#include <algorithm>

#include "db/blob_pieces.h"
#include "db/project_json.h"
#include "db/search_terms.h"

namespace lucerna::db {

using annotations::Annotation;

namespace {

constexpr std::size_t maxDocumentBytes = 8 << 20;

using PlacedTerm = std::pair<std::string, Place>;

std::array<std::string, 3> ownTextsOf(const Annotation& note) {
  constexpr std::string_view gap = "\n";
  std::string fields = note.type;
  for (const annotations::Field& field : note.fields)
    fields.append(gap).append(field.name).append(gap).append(field.value);
  std::string text = note.text;
  for (const annotations::Attachment& one : note.attachments) {
    for (const std::string* caption : {&one.title, &one.description, &one.category, &one.source})
      text.append(gap).append(*caption);
  }
  return {note.title, std::move(fields), std::move(text)};
}

std::vector<annotations::ContentHash> documentsOf(const Annotation& note) {
  std::vector<annotations::ContentHash> hashes;
  for (const annotations::Attachment& one : note.attachments) {
    if (one.words) hashes.push_back(*one.words);
  }
  return hashes;
}

/// Empty if it is missing, as in a folder that was copied in part.
std::string startOfDocument(const WorkingCopy& copy, const annotations::ContentHash& hash) {
  std::string text;
  const PieceSink keep = [&, append = into(text)](const Piece& piece) {
    if (piece.offset < maxDocumentBytes) append({piece.offset, 0, piece.bytes});
  };
  return readFromFolder(copy.folder(), hash, keep) || readFromDatabase(copy, hash, keep) ? text : "";
}

/// Sorted.
std::vector<PlacedTerm> placedTermsOf(const WorkingCopy& copy, const Annotation& note) {
  std::vector<PlacedTerm> terms;
  const auto add = [&](std::string_view text, Place place) {
    for (std::string& term : termsOf(text)) terms.emplace_back(std::move(term), place);
  };
  const auto keepBest = [&] {
    std::ranges::sort(terms);
    terms.erase(std::ranges::unique(terms, {}, &PlacedTerm::first).begin(), terms.end());
  };
  std::int64_t place = 0;
  for (const std::string& text : ownTextsOf(note)) add(text, Place{place++});
  keepBest();
  for (const annotations::ContentHash& hash : documentsOf(note)) {
    add(startOfDocument(copy, hash), Place::Document);
    keepBest();
  }
  return terms;
}

/// As the table `indexed` has them.
std::string linesOf(const std::vector<PlacedTerm>& terms) {
  std::array<std::string, 4> lines;
  for (const auto& [term, place] : terms) lines.at(static_cast<std::size_t>(place)).append(" ").append(term);
  return lines[0] + '\n' + lines[1] + '\n' + lines[2] + '\n' + lines[3];
}

std::vector<PlacedTerm> termsInLines(std::string_view lines) {
  std::vector<PlacedTerm> terms;
  std::int64_t place = 0;
  for (const char next : lines) {
    if (next == '\n') {
      ++place;
    } else if (next == ' ') {
      terms.emplace_back("", Place{place});
    } else if (!terms.empty()) {
      terms.back().first += next;
    }
  }
  std::ranges::sort(terms);
  return terms;
}

/// Rows of the table `terms`.
struct TermRows {
  Array places{SqlType::Bigint};
  Array terms{SqlType::Bytea};
  Array ordinals{SqlType::Bigint};
  Array ids{SqlType::Uuid};

  void add(const std::vector<PlacedTerm>& these, const std::vector<PlacedTerm>& butNot, std::int64_t ordinal,
           const Uuid& id) {
    for (const PlacedTerm& term : these) {
      if (std::ranges::binary_search(butNot, term)) continue;
      places.add(static_cast<std::int64_t>(term.second));
      terms.add(bytesOf(term.first));
      ordinals.add(ordinal);
      ids.add(id);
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
    const std::vector<PlacedTerm> before = termsInLines(known.text(static_cast<int>(at), 1));
    const auto after = stays ? placedTermsOf(copy, changed[at - removed.size()]) : std::vector<PlacedTerm>();
    gone.add(before, after, ordinal, ids[at]);
    added.add(after, before, ordinal, ids[at]);
    if (!stays) continue;
    notedIds.add(ids[at]);
    ordinals.add(ordinal);
    lines.add(bytesOf(linesOf(after)));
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

bool haveSameTerms(const Annotation& a, const Annotation& b) {
  return ownTextsOf(a) == ownTextsOf(b) && documentsOf(a) == documentsOf(b);
}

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

bool indexQueuedAndCommit(const WorkingCopy& copy) {
  if (copy.connection().run("search.any_queued", {copy.id()}).count() == 0) return false;
  Transaction transaction(copy.connection());
  copy.connection().run("copies.lock_edits", {copy.id()});
  const bool any = indexQueued(copy);
  transaction.commit();
  return any;
}

}  // namespace lucerna::db
