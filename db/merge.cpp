#include "db/merge.h"

#include "db/blob_pieces.h"
#include "db/project_json.h"
#include "db/search_index.h"

namespace lucerna::db {

Merged merged(const Contents& ours, const Contents& theirs) {
  Merged both{{ours.project, ours.revision, {}}};
  for (const auto& [origin, number] : theirs.revision.edits) both.revision.add({origin, number});

  const Edit merging{Uuid::random(), 1};
  auto unmatched = ours.byKey();
  for (const Record& their : theirs.records) {
    const bool weSaw = ours.revision.includes(their.edit);
    const auto match = unmatched.extract(their.key());
    if (match.empty()) {
      if (!weSaw) both.records.push_back(their);
      continue;
    }
    const Record& our = *match.mapped();
    const bool theySaw = theirs.revision.includes(our.edit);
    if (our.edit == their.edit || (theySaw && !weSaw)) {
      both.records.push_back(their);
      continue;
    }
    both.records.push_back(our);
    if (our.body != their.body && weSaw == theySaw && their.kind != Kind::Waypoint) {
      both.records.push_back(asOtherVersion(their));
      both.records.back().edit = merging;
      both.revision.add(merging);
      both.conflicts.push_back(our);
    }
  }
  for (const Record& our : ours.records) {
    if (unmatched.contains(our.key()) && !theirs.revision.includes(our.edit)) both.records.push_back(our);
  }
  return both;
}

Contents asNewEdit(Contents file, const Revision& saved, const Contents& ours) {
  const Edit edit{Uuid::random(), 1};
  file.revision = saved;
  file.revision.add(edit);
  const auto known = ours.byKey();
  for (Record& record : file.records) {
    const auto match = known.find(record.key());
    const bool same = match != known.end() && match->second->body == record.body;
    record.edit = same ? match->second->edit : edit;
  }
  return file;
}

void replaceContents(const Turn& turn, const Contents& before, const Merged& after) {
  const WorkingCopy& copy = turn.copy();
  auto stale = before.byKey();
  std::vector<Record> changed;
  std::vector<Uuid> toIndex;
  for (const Record& record : after.records) {
    if (const auto old = stale.extract(record.key()); !old.empty() && *old.mapped() == record) continue;
    changed.push_back(record);
    if (record.kind == Kind::Annotation) toIndex.push_back(record.id);
  }
  std::map<Kind, std::vector<Uuid>> removed;
  for (const auto& [key, record] : stale) {
    removed[key.first].push_back(key.second);
    if (key.first == Kind::Annotation) toIndex.push_back(key.second);
  }
  turn.put(changed);
  for (const auto& [kind, ids] : removed) turn.remove(kind, ids);
  for (const Record& record : after.conflicts) turn.noteConflict(record);
  queueForIndex(copy, toIndex);
  BlobNames named;
  for (const Record& record : changed) {
    for (std::string& name : mentionsOf(record).blobs) named.insert(std::move(name));
  }
  noteNamed(copy, named);

  Array origins(SqlType::Uuid), counts(SqlType::Bigint);
  for (const auto& [origin, edits] : after.revision.edits) {
    if (origin == copy.id()) continue;
    origins.add(origin);
    counts.add(edits);
  }
  copy.connection().run("copies.note_merged", {copy.id(), origins, counts});
}

}  // namespace lucerna::db
