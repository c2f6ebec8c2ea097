#pragma once

#include <list>
#include <mutex>

#include "annotations/blobs.h"
#include "db/blob_pieces.h"
#include "db/copy_link.h"

namespace lucerna::db {

/// Throws Error that names the project and says why it cannot be changed.
[[noreturn]] void refuseReadOnly(const Whereabouts& where);

/// A project's blobs. Each call has a connection to itself, so that a large file holds up nothing else, and a
/// blob that the folder has needs none.
class StoredBlobs final : public annotations::Blobs {
public:
  using ContentHash = annotations::ContentHash;

  StoredBlobs(Whereabouts where, bool readOnly) : where_(std::move(where)), readOnly_(readOnly) {}
  /// For a project that has moved to a server.
  void follow(Whereabouts where);

  ContentHash store(Bytes bytes) override;
  ContentHash storeFile(const std::filesystem::path& file, Progress& progress) override;
  ContentHash storeBulk(const std::filesystem::path& file, Progress& progress) override;
  std::filesystem::path fileOf(const ContentHash& hash, Progress& progress) override;
  std::string read(const ContentHash& hash) override;
  void copyTo(const ContentHash& hash, const std::filesystem::path& file, Progress& progress) override;

private:
  [[nodiscard]] Whereabouts where() const;
  /// Returns the working copy that it used.
  Uuid withLink(const std::function<void(const WorkingCopy&)>& work);
  void put(const ContentHash& hash, const std::function<void(const PieceSink&)>& source);
  void get(const ContentHash& hash, const PieceSink& sink);

  mutable std::mutex mutex_;
  Whereabouts where_;
  bool readOnly_;
  std::list<CopyLink> idle_;
};

}  // namespace lucerna::db
