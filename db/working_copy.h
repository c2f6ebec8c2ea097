#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "db/project_folder.h"
#include "db/server.h"

namespace lucerna::db {

/// All that it takes to reach an open project.
struct Whereabouts {
  std::shared_ptr<const Server> server;
  Uuid copy;
  ProjectFolder folder;
  std::optional<Team> team;
};

/// Where a working copy's folder is, and how far behind. A team's has only `edits` and `changes`.
struct CopyState {
  Uuid id;
  Uuid project;
  std::filesystem::path folder;  ///< Empty once another project has taken its place.
  std::int64_t edits;
  std::int64_t savedEdits;
  std::int64_t changes;
  std::string fileHash;
  std::string fileStamp;

  [[nodiscard]] static CopyState of(const Rows& rows, int row);
  [[nodiscard]] bool unsaved() const { return edits != savedEdits; }
};

/// The database's rows for one project, as seen through one connection. Transactions are the caller's.
class WorkingCopy {
public:
  WorkingCopy(Connection& connection, const Whereabouts& where) : connection_(connection), where_(where) {}

  [[nodiscard]] Connection& connection() const { return connection_; }
  [[nodiscard]] const Uuid& id() const { return where_.copy; }
  [[nodiscard]] const ProjectFolder& folder() const { return where_.folder; }
  [[nodiscard]] const std::optional<Team>& team() const { return where_.team; }

  [[nodiscard]] CopyState state() const;
  [[nodiscard]] Revision revision() const;
  [[nodiscard]] Contents contents() const;
  /// The blobs that its records name.
  [[nodiscard]] BlobNames namedBlobs() const;

  /// In the order in which they were added. `since` is a count of the copy's changes.
  [[nodiscard]] std::vector<Record> records(Kind kind, std::int64_t since = 0) const;
  /// The same for an Annotation, Group or Type.
  template <class Value>
  [[nodiscard]] std::vector<Value> values(std::int64_t since = 0) const;
  /// Those that exist, in the order of `ids`.
  [[nodiscard]] std::vector<Record> recordsWith(Kind kind, std::span<const Uuid> ids) const;
  [[nodiscard]] std::optional<Record> record(const Record::Key& key) const;
  [[nodiscard]] std::vector<Record> titled(std::string_view title) const;

private:
  Connection& connection_;
  const Whereabouts& where_;
};

/// The right to change a working copy's records, until the transaction that it was taken in ends. Other edits
/// wait for that, and everybody hears of it.
class Turn {
public:
  explicit Turn(const WorkingCopy& copy);

  [[nodiscard]] const WorkingCopy& copy() const { return copy_; }
  /// What to stamp on the records that this edit makes.
  [[nodiscard]] const Edit& edit() const { return edit_; }

  /// No two may have the same key.
  void put(std::span<const Record> records) const;
  void remove(Kind kind, std::span<const Uuid> ids) const;
  /// Tells everybody that this annotation now has an other version.
  void noteConflict(const Record& record) const;

private:
  const WorkingCopy& copy_;
  Edit edit_;
  std::int64_t change_ = 0;
};

}  // namespace lucerna::db
