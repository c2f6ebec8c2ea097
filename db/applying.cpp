#include "db/applying.h"

#include <algorithm>

#include "db/blob_pieces.h"
#include "db/project_json.h"
#include "db/search_index.h"

namespace lucerna::db {

using annotations::Annotation;
using annotations::Change;

namespace {

BlobNames blobsOf(const std::optional<Annotation>& note) {
  BlobNames names;
  if (!note) return names;
  if (note->region) names.insert(note->region->text());
  for (const annotations::Attachment& one : note->attachments) {
    if (one.file) names.insert(one.file->text());
    if (one.words) names.insert(one.words->text());
  }
  return names;
}

BlobNames blobsOf(const std::optional<annotations::Type>& type) {
  return type && type->mesh ? BlobNames{type->mesh->text()} : BlobNames();
}

BlobNames blobsOf(const std::optional<annotations::Tour>& tour) {
  return tour && tour->picture ? BlobNames{tour->picture->text()} : BlobNames();
}

BlobNames blobsOf(const std::optional<annotations::KeptResult>& result) {
  BlobNames names;
  if (!result) return names;
  if (result->report) names.insert(result->report->text());
  for (const annotations::ContentHash& values : result->values) names.insert(values.text());
  return names;
}

BlobNames blobsOf(const std::optional<annotations::ProjectMesh>& mesh) {
  return mesh && mesh->mesh ? BlobNames{mesh->mesh->text()} : BlobNames();
}

BlobNames blobsOf(const auto& /*other*/) {
  return {};
}

template <class Value>
BlobNames blobsGained(const std::optional<Value>& before, const std::optional<Value>& after) {
  BlobNames names = blobsOf(after);
  for (const std::string& name : blobsOf(before)) names.erase(name);
  return names;
}

/// The changes to one kind of value, gathered so that each table is written once.
template <class Value>
class Application {
public:
  Application(const Turn& turn, const std::vector<Change<Value>>& changes) : turn_(turn) {
    std::vector<Uuid> ids;
    for (const Change<Value>& change : changes) {
      if (places_.emplace(change.id().uuid, ids.size()).second) ids.push_back(change.id().uuid);
    }
    things_.resize(ids.size());
    for (Record& record : turn.copy().recordsWith(kindOf<Value>, ids)) {
      Thing& thing = things_[places_.at(record.id)];
      thing.now = thing.before = valueOf<Value>(record);
      thing.stored = std::move(record);
    }
    for (const Change<Value>& change : changes) take(change);
  }

  /// Returns whether a blob lost a name.
  bool write() {
    std::vector<Record> records;
    std::vector<Uuid> removed;
    bool unnames = false;
    for (const Thing& thing : things_) {
      unnames = unnames || !blobsGained(thing.now, thing.before).empty();
      if (!thing.now) {
        if (thing.stored) removed.push_back(thing.stored->id);
      } else if (auto record = recordFor(thing)) {
        if (thing.conflict) turn_.noteConflict(*record);
        records.push_back(std::move(*record));
      }
    }
    turn_.put(records);
    turn_.remove(kindOf<Value>, removed);
    if constexpr (std::is_same_v<Value, Annotation>) {
      std::vector<Annotation> reworded;
      for (Thing& thing : things_) {
        if (thing.now && !(thing.before && haveSameTerms(*thing.before, *thing.now)))
          reworded.push_back(std::move(*thing.now));
      }
      index(turn_.copy(), reworded, removed);
    }
    return unnames;
  }

private:
  struct Thing {
    std::optional<Record> stored;
    std::optional<Value> before;
    std::optional<Value> now;
    bool conflict = false;
    const Value* asked = nullptr;
  };

  void take(const Change<Value>& change) {
    Thing& thing = things_[places_.at(change.id().uuid)];
    auto outcome = applied(change, thing.now);
    std::optional<Value> other;
    if (outcome.conflict) other = valueOf<Value>(asOtherVersion(toRecord(*thing.now)));
    thing.conflict = thing.conflict || outcome.conflict;
    thing.now = std::move(outcome.value);
    thing.asked = change.after ? &*change.after : nullptr;
    if (other) things_.push_back({.now = std::move(other)});
  }

  /// None if there is nothing to write.
  [[nodiscard]] std::optional<Record> recordFor(const Thing& thing) const {
    Record record = toRecord(*thing.now);
    if (thing.stored && thing.stored->body == record.body) {
      // Written again, it is in the news, which puts right an editor that shows what it asked for.
      const bool isAsAsked = thing.asked != nullptr && toRecord(*thing.asked).body == record.body;
      return isAsAsked ? std::nullopt : thing.stored;
    }
    if constexpr (requires { thing.now->version; })
      record.version = std::max<std::int64_t>(thing.now->version, 0) + 1;
    if (thing.stored) record.version = thing.stored->version + 1;
    record.edit = turn_.edit();
    return record;
  }

  const Turn& turn_;
  std::map<Uuid, std::size_t> places_;
  std::vector<Thing> things_;
};

}  // namespace

void provideBlobs(const WorkingCopy& copy, const annotations::Changes& changes) {
  BlobNames gained;
  std::map<std::string, std::string> requiredBy;
  const auto add = [&](const BlobNames& names, const std::string* title) {
    gained.insert(names.begin(), names.end());
    if (title == nullptr) return;
    for (const std::string& name : names) requiredBy.emplace(name, *title);
  };
  for (const auto& [before, after] : changes.types)
    add(blobsGained(before, after), after ? &after->name : nullptr);
  for (const auto& [before, after] : changes.tours) add(blobsGained(before, after), nullptr);
  for (const auto& [before, after] : changes.results) add(blobsGained(before, after), nullptr);
  for (const auto& [before, after] : changes.meshes) add(blobsGained(before, after), nullptr);
  for (const auto& [before, after] : changes.annotations) {
    // A removal can always be undone, also in a folder that came without some of its blobs.
    const bool isNew = after && (before || after->version == 0);
    add(blobsGained(before, after), isNew ? &after->title : nullptr);
  }
  if (gained.empty()) return;

  noteNamed(copy, gained);
  Upload upload(copy);
  for (const std::string& name : notInDatabase(copy, gained)) {
    const auto hash = annotations::ContentHash::parse(name);
    const bool found = copy.team() ? upload.addFromFolder(hash, [] {}) : copy.folder().hasBlob(hash);
    if (!found && requiredBy.contains(name)) {
      throw Error("Cannot save '{}': its region or one of its files is not in '{}'. Add that again.",
                  requiredBy.at(name), copy.folder().path().string());
    }
  }
  upload.finish();
}

bool applyChanges(const Turn& turn, const annotations::Changes& changes) {
  bool unnames = false;
  const auto apply = [&](const auto& list) {
    unnames = (!list.empty() && Application(turn, list).write()) || unnames;
  };
  forEachKind(apply, changes);
  return unnames;
}

}  // namespace lucerna::db
