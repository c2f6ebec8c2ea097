#include "db/merge.h"

#include "db/project_json.h"

namespace lucerna::db {

Contents merged(const Contents& ours, const Contents& theirs) {
  Contents both{ours.project, ours.revision, {}};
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
    if (our.body != their.body && weSaw == theySaw) {
      both.records.push_back(asOtherVersion(their));
      both.records.back().edit = merging;
      both.revision.add(merging);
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

}  // namespace lucerna::db
