#include "db/search.h"

#include <algorithm>
#include <set>

#include "db/search_index.h"
#include "db/search_terms.h"

namespace lucerna::db {
namespace {

class Hits {
public:
  Hits(const WorkingCopy& copy, std::size_t limit)
      : copy_(copy), limit_(static_cast<std::int64_t>(std::min<std::size_t>(limit, INT32_MAX))) {}

  [[nodiscard]] std::vector<Uuid> take() { return std::move(ids_); }

  /// Adds those that have all prefixes in places up to `last`, which is the first or the last.
  void add(const std::vector<std::string>& prefixes, Place last) {
    if (isFull()) return;
    const auto lastPlace = static_cast<std::int64_t>(last);
    const std::string* leader = rarest(prefixes, lastPlace);
    if (leader == nullptr) return;
    Array others(SqlType::Bytea);
    for (const std::string& prefix : prefixes) {
      // A term has no character that LIKE takes for a wildcard. Three line ends follow only the title's
      // terms.
      if (&prefix != leader) others.add(bytesOf("% " + prefix + (last == Place::Title ? "%\n%\n%\n%" : "%")));
    }
    // Some rows repeat an annotation.
    for (std::int64_t wanted = limit_ + limit_ / 4; !isFull(); wanted *= 4) {
      const Rows rows =
          copy_.connection().run("search.find", {copy_.id(), bytesOf(*leader), lastPlace, wanted, others});
      for (int row = 0; row < rows.count() && !isFull(); ++row) {
        if (const Uuid id = rows.uuid(row, 0); seen_.insert(id).second) ids_.push_back(id);
      }
      if (rows.count() < wanted) return;
    }
  }

private:
  [[nodiscard]] bool isFull() const { return std::ssize(ids_) >= limit_; }

  /// Null if one of them matches nothing.
  [[nodiscard]] const std::string* rarest(const std::vector<std::string>& prefixes,
                                          std::int64_t lastPlace) const {
    constexpr std::int64_t common = 128;
    if (prefixes.size() == 1) return prefixes.data();
    Array all(SqlType::Bytea);
    for (const std::string& prefix : prefixes) all.add(bytesOf(prefix));
    const Rows counts = copy_.connection().run("search.count", {copy_.id(), all, lastPlace, common});
    // Of two that are both common, the longer is likely the rarer.
    const auto rank = [&](const std::string& prefix) {
      return std::pair(counts.integer(static_cast<int>(&prefix - prefixes.data()), 0), -std::ssize(prefix));
    };
    const std::string& best = *std::ranges::min_element(prefixes, {}, rank);
    return rank(best).first == 0 ? nullptr : &best;
  }

  const WorkingCopy& copy_;
  std::int64_t limit_;
  std::vector<Uuid> ids_;
  std::set<Uuid> seen_;
};

}  // namespace

std::vector<Uuid> search(const WorkingCopy& copy, std::string_view words, std::size_t limit) {
  const Query query = Query::of(words);
  if (query.words.empty()) return {};
  while (!copy.team() && indexQueuedAndCommit(copy)) continue;

  Hits hits(copy, limit);
  if (query.phrases != query.words) hits.add(query.phrases, Place::Document);
  if (query.words.size() > 1) hits.add(query.words, Place::Title);
  hits.add(query.words, Place::Document);
  return hits.take();
}

}  // namespace lucerna::db
