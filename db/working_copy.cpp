#include "db/working_copy.h"

#include <fmt/format.h>

#include <algorithm>

#include "db/project_json.h"

namespace lucerna::db {
namespace {

Record recordIn(const Rows& rows, int row) {
  return {.kind = kindNamed(rows.text(row, 0)),
          .id = rows.uuid(row, 1),
          .body = std::string(rows.text(row, 5)),
          .version = rows.integer(row, 2),
          .edit = {rows.uuid(row, 3), rows.integer(row, 4)}};
}

std::vector<Record> recordsIn(const Rows& rows) {
  std::vector<Record> records;
  records.reserve(rows.count());
  for (int row = 0; row < rows.count(); ++row) records.push_back(recordIn(rows, row));
  return records;
}

/// Sorting here lets the server send its first row at once.
template <class Item>
std::vector<Item> inOrderOfAge(const Rows& rows, Item (*itemIn)(const Rows&, int)) {
  std::vector<std::pair<std::int64_t, int>> order(rows.count());
  for (int row = 0; row < rows.count(); ++row) order[row] = {rows.integer(row, 6), row};
  if (!std::ranges::is_sorted(order)) std::ranges::sort(order);
  std::vector<Item> items;
  items.reserve(order.size());
  for (const auto& [ordinal, row] : order) items.push_back(itemIn(rows, row));
  return items;
}

template <class Value>
Value valueIn(const Rows& rows, int row) {
  Value value = annotations::fromJson(decltype(Value::id){rows.uuid(row, 1)}, rows.text(row, 5));
  if constexpr (requires { value.version; }) value.version = rows.integer(row, 2);
  return value;
}

Rows ownRow(const WorkingCopy& copy, std::string_view statement) {
  Rows rows = copy.connection().run(statement, {copy.id()});
  if (rows.count() != 0) return rows;
  if (!copy.team()) throw Error("The database no longer knows this project. Open it again.");
  throw Error("{} does not have the project '{}'. Run 'lucerna team --leave' to work from the folder.",
              copy.team()->server.uri(), copy.folder().path().string());
}

}  // namespace

CopyState CopyState::of(const Rows& rows, int row) {
  return {rows.uuid(row, 0),
          rows.uuid(row, 1),
          rows.text(row, 2),
          rows.integer(row, 3),
          rows.integer(row, 4),
          rows.integer(row, 5),
          std::string(rows.text(row, 6)),
          std::string(rows.text(row, 7))};
}

CopyState WorkingCopy::state() const {
  return CopyState::of(ownRow(*this, "copies.state"), 0);
}

Revision WorkingCopy::revision() const {
  Revision revision;
  const Rows edits = connection_.run("copies.revision", {id()});
  for (int row = 0; row < edits.count(); ++row) revision.add({edits.uuid(row, 0), edits.integer(row, 1)});
  return revision;
}

Contents WorkingCopy::contents() const {
  Contents contents{state().project, revision()};
  for (const std::string_view kind : kindNames) {
    std::vector<Record> some = records(kindNamed(kind));
    contents.records.insert(contents.records.end(), std::move_iterator(some.begin()),
                            std::move_iterator(some.end()));
  }
  return contents;
}

BlobNames WorkingCopy::namedBlobs() const {
  constexpr std::size_t digits = annotations::ContentHash::digitCount;
  const Rows rows = connection_.run("records.blobs", {id()});
  BlobNames names(rows.count());
  for (int row = 0; row < rows.count(); ++row) {
    const std::string_view hashes = rows.text(row, 0);
    for (std::size_t at = 0; at < hashes.size(); at += digits) names.emplace(hashes.substr(at, digits));
  }
  return names;
}

std::vector<Record> WorkingCopy::records(Kind kind, std::int64_t since) const {
  return inOrderOfAge(connection_.run("records.since", {id(), nameOf(kind), since}), recordIn);
}

template <class Value>
std::vector<Value> WorkingCopy::values(std::int64_t since) const {
  return inOrderOfAge(connection_.run("records.since", {id(), nameOf(kindOf<Value>), since}), valueIn<Value>);
}
template std::vector<annotations::Annotation> WorkingCopy::values(std::int64_t) const;
template std::vector<annotations::Group> WorkingCopy::values(std::int64_t) const;
template std::vector<annotations::Type> WorkingCopy::values(std::int64_t) const;
template std::vector<annotations::Waypoint> WorkingCopy::values(std::int64_t) const;
template std::vector<annotations::Tour> WorkingCopy::values(std::int64_t) const;
template std::vector<annotations::KeptResult> WorkingCopy::values(std::int64_t) const;
template std::vector<annotations::ProjectMesh> WorkingCopy::values(std::int64_t) const;
template std::vector<annotations::Measurement> WorkingCopy::values(std::int64_t) const;
template std::vector<annotations::NamedView> WorkingCopy::values(std::int64_t) const;

std::vector<Record> WorkingCopy::recordsWith(Kind kind, std::span<const Uuid> ids) const {
  if (ids.empty()) return {};
  return recordsIn(connection_.run("records.some", {id(), nameOf(kind), arrayOf(ids)}));
}

std::optional<Record> WorkingCopy::record(const Record::Key& key) const {
  std::vector<Record> found = recordsWith(key.first, {&key.second, 1});
  if (found.empty()) return {};
  return std::move(found.front());
}

std::vector<Record> WorkingCopy::titled(std::string_view title) const {
  return recordsIn(connection_.run("records.titled", {id(), title}));
}

Turn::Turn(const WorkingCopy& copy) : copy_(copy) {
  const Rows counts = ownRow(copy, "copies.count_edit");
  edit_ = {copy.id(), counts.integer(0, 0)};
  change_ = counts.integer(0, 1);
}

void Turn::put(std::span<const Record> records) const {
  constexpr std::size_t batchBytes = 4 << 20;
  for (auto next = records.begin(); next != records.end();) {
    using enum SqlType;
    Array kinds(Text), ids(Uuid), versions(Bigint), origins(Uuid), numbers(Bigint), titles(Text), blobs(Text),
        bodies(Text);
    for (; next != records.end() && bodies.bytes().size() < batchBytes; ++next) {
      const Mentions mentions = mentionsOf(*next);
      kinds.add(nameOf(next->kind));
      ids.add(next->id);
      versions.add(next->version);
      origins.add(next->edit.origin);
      numbers.add(next->edit.number);
      titles.add(mentions.title);
      blobs.add(fmt::to_string(fmt::join(mentions.blobs, "")));
      bodies.add(next->body);
    }
    copy_.connection().run(
        "records.put", {copy_.id(), change_, kinds, ids, versions, origins, numbers, titles, blobs, bodies});
  }
}

void Turn::remove(Kind kind, std::span<const Uuid> ids) const {
  if (!ids.empty())
    copy_.connection().run("records.remove", {copy_.id(), change_, nameOf(kind), arrayOf(ids)});
}

void Turn::noteConflict(const Record& record) const {
  if (record.kind != Kind::Annotation) return;
  copy_.connection().run("records.note_conflict", {copy_.id(), change_, record.id, mentionsOf(record).title});
}

}  // namespace lucerna::db
