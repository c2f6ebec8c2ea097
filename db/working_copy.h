#pragma once

#include <filesystem>
#include <optional>

#include "annotations/content_hash.h"
#include "db/connection.h"
#include "db/record.h"

namespace lucerna::db {

/// Where a working copy's folder is, and how far behind.
struct CopyState {
  Uuid id;
  Uuid project;
  std::filesystem::path folder;  ///< Empty once another project has taken its place.
  std::int64_t edits;
  std::int64_t savedEdits;
  std::string fileHash;

  [[nodiscard]] static CopyState of(const Rows& rows, int row);
  [[nodiscard]] bool unsaved() const { return edits != savedEdits; }
};

/// The database's rows for one project folder, as seen through one connection. Transactions are the caller's.
class WorkingCopy {
public:
  using ContentHash = annotations::ContentHash;

  WorkingCopy(Connection& connection, const Uuid& id) : connection_(connection), id_(id) {}

  [[nodiscard]] Connection& connection() const { return connection_; }
  [[nodiscard]] const Uuid& id() const { return id_; }
  [[nodiscard]] CopyState state() const;
  [[nodiscard]] Contents contents() const;

  [[nodiscard]] std::vector<Record> records(Kind kind) const;
  [[nodiscard]] std::optional<Record> record(const Record::Key& key) const;
  [[nodiscard]] std::vector<Record> titled(std::string_view titleOrId) const;
  [[nodiscard]] std::vector<Record> matching(std::string_view words) const;

  /// Comes first in each transaction that changes records: other edits wait for it, and hear of it.
  [[nodiscard]] Edit beginEdit() const;
  void put(const Record& record) const;
  void remove(const Record::Key& key) const;

  void putBlob(const ContentHash& hash, std::span<const std::byte> bytes) const;
  /// The database has only the blobs that were made in this copy. The folder has the others.
  [[nodiscard]] bool hasBlob(const ContentHash& hash) const;
  [[nodiscard]] std::optional<std::string> blob(const ContentHash& hash) const;
  [[nodiscard]] std::vector<ContentHash> blobsInUse() const;

private:
  [[nodiscard]] Rows ownRow(std::string_view statement) const;

  Connection& connection_;
  Uuid id_;
};

}  // namespace lucerna::db
