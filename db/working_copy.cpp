#include "db/working_copy.h"

#include <algorithm>

namespace lucerna::db {
namespace {

std::vector<Record> recordsIn(const Rows& rows) {
  std::vector<Record> records;
  records.reserve(rows.count());
  for (int row = 0; row < rows.count(); ++row) {
    records.push_back(
        {.kind = static_cast<Kind>(std::ranges::find(kindNames, rows.text(row, 0)) - kindNames.begin()),
         .id = rows.uuid(row, 1),
         .body = std::string(rows.text(row, 5)),
         .version = rows.integer(row, 2),
         .edit = {rows.uuid(row, 3), rows.integer(row, 4)}});
  }
  return records;
}

}  // namespace

CopyState CopyState::of(const Rows& rows, int row) {
  return {rows.uuid(row, 0),    rows.uuid(row, 1),    rows.text(row, 2),
          rows.integer(row, 3), rows.integer(row, 4), std::string(rows.text(row, 5))};
}

CopyState WorkingCopy::state() const {
  return CopyState::of(ownRow("copies.state"), 0);
}

Contents WorkingCopy::contents() const {
  Contents contents{state().project, {}, recordsIn(connection_.run("records.all", {id_}))};
  const Rows edits = connection_.run("copies.revision", {id_});
  for (int row = 0; row < edits.count(); ++row)
    contents.revision.add({edits.uuid(row, 0), edits.integer(row, 1)});
  return contents;
}

std::vector<Record> WorkingCopy::records(Kind kind) const {
  return recordsIn(connection_.run("records.of_kind", {id_, nameOf(kind)}));
}

std::optional<Record> WorkingCopy::record(const Record::Key& key) const {
  std::vector<Record> found = recordsIn(connection_.run("records.one", {id_, nameOf(key.first), key.second}));
  if (found.empty()) return {};
  return std::move(found.front());
}

std::vector<Record> WorkingCopy::titled(std::string_view titleOrId) const {
  return recordsIn(connection_.run("records.titled", {id_, titleOrId}));
}

std::vector<Record> WorkingCopy::matching(std::string_view words) const {
  return recordsIn(connection_.run("records.matching", {id_, words}));
}

Edit WorkingCopy::beginEdit() const {
  return {id_, ownRow("copies.count_edit").integer(0, 0)};
}

void WorkingCopy::put(const Record& record) const {
  connection_.run("records.put", {id_, nameOf(record.kind), record.id, record.version, record.edit.origin,
                                  record.edit.number, record.body});
}

void WorkingCopy::remove(const Record::Key& key) const {
  connection_.run("records.remove", {id_, nameOf(key.first), key.second});
}

void WorkingCopy::putBlob(const ContentHash& hash, std::span<const std::byte> bytes) const {
  connection_.run("blobs.put", {id_, hash.text(), bytes});
}

bool WorkingCopy::hasBlob(const ContentHash& hash) const {
  return connection_.run("blobs.has", {id_, hash.text()}).count() != 0;
}

std::optional<std::string> WorkingCopy::blob(const ContentHash& hash) const {
  const Rows rows = connection_.run("blobs.get", {id_, hash.text()});
  if (rows.count() == 0) return {};
  return std::string(rows.text(0, 0));
}

std::vector<WorkingCopy::ContentHash> WorkingCopy::blobsInUse() const {
  const Rows rows = connection_.run("blobs.in_use", {id_});
  std::vector<ContentHash> hashes;
  hashes.reserve(rows.count());
  for (int row = 0; row < rows.count(); ++row) hashes.push_back(ContentHash::parse(rows.text(row, 0)));
  return hashes;
}

Rows WorkingCopy::ownRow(std::string_view statement) const {
  Rows rows = connection_.run(statement, {id_});
  if (rows.count() == 0) throw Error("The database no longer knows this project. Open it again.");
  return rows;
}

}  // namespace lucerna::db
