#include "db/news_feed.h"

#include <algorithm>
#include <set>
#include <utility>

#include "db/project_json.h"

namespace lucerna::db {
namespace {

struct Events {
  std::map<Kind, std::set<Uuid>> removed;
  std::vector<std::string> conflicts;
};

Events eventsSince(const WorkingCopy& copy, std::int64_t seen) {
  Events events;
  const Rows rows = copy.connection().run("records.events_since", {copy.id(), seen});
  for (int row = 0; row < rows.count(); ++row) {
    if (const std::string_view title = rows.text(row, 2); !title.empty()) {
      events.conflicts.emplace_back(title);
    } else {
      events.removed[kindNamed(rows.text(row, 0))].insert(rows.uuid(row, 1));
    }
  }
  return events;
}

template <class Value>
void readUpdates(const WorkingCopy& copy, std::int64_t seen, Events& events, Updates<Value>& updates) {
  updates.changed = copy.values<Value>(seen);
  std::set<Uuid>& removed = events.removed[kindOf<Value>];
  for (const Value& value : updates.changed) removed.erase(value.id.uuid);  // It has come back since.
  for (const Uuid& id : removed) updates.removed.push_back({id});
}

News newsSince(const WorkingCopy& copy, std::int64_t seen) {
  Events events = eventsSince(copy, seen);
  News news{.conflicts = std::move(events.conflicts)};
  annotations::forEachKind([&](auto& updates) { readUpdates(copy, seen, events, updates); }, news);
  news.siteChanged = std::ranges::any_of(std::array{Kind::World, Kind::Scan, Kind::View}, [&](Kind kind) {
    return events.removed.contains(kind) || !copy.records(kind, seen).empty();
  });
  return news;
}

}  // namespace

void NewsFeed::start(const WorkingCopy& copy, std::int64_t conflictsSince) {
  seen_ = copy.state().changes;
  if (conflictsSince < seen_) conflicts_ = eventsSince(copy, conflictsSince).conflicts;
}

News NewsFeed::next(CopyLink& link) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  if (start < nextAttempt_) return {};
  News news;
  try {
    due_ = link.heardOfEdits() || due_;
    if (due_) {
      std::tie(news, seen_) = link.use([&](const WorkingCopy& copy) {
        Transaction snapshot(copy.connection(), Transaction::Mode::Snapshot);
        const std::int64_t changes = copy.state().changes;
        // The count goes back if the server is restored from a backup.
        News found = changes > seen_ ? newsSince(copy, seen_) : News{.reload = changes < seen_};
        snapshot.commit();
        return std::pair(std::move(found), changes);
      });
    }
  } catch (const ConnectionLost& error) {
    failure_ = error.what();
    // An attempt that has to time out holds up the caller's thread, so those are made more seldom.
    nextAttempt_ = Clock::now() + std::max<Clock::duration>(std::chrono::seconds(1), Clock::now() - start);
    return {};
  }
  due_ = false;
  failure_.reset();
  if (std::exchange(reload_, false)) news = {.reload = true, .conflicts = std::move(news.conflicts)};
  news.conflicts.insert(news.conflicts.begin(), conflicts_.begin(), conflicts_.end());
  conflicts_.clear();
  return news;
}

}  // namespace lucerna::db
