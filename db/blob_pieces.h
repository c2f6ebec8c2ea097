#pragma once

#include <functional>

#include "db/working_copy.h"

// Blobs travel in pieces, between files and the database, so that memory does not depend on their size.
// The private server has those that were stored through it, and the folder has the others. A team's has all.
namespace lucerna::db {

struct Piece {
  std::uint64_t offset;
  std::uint64_t totalBytes;
  Bytes bytes;
};
/// It gets a blob's pieces in order, at least one. It starts again at offset 0 if a source turns out damaged.
using PieceSink = std::function<void(const Piece&)>;

void forEachPiece(Bytes bytes, const PieceSink& sink);
/// Returns the hash of what it gave to the sink.
[[nodiscard]] annotations::ContentHash forEachPiece(const File& file, const PieceSink& sink);

/// These return false if the blob is not there, or its bytes do not have its hash.
[[nodiscard]] bool readFromFolder(const ProjectFolder& folder, const annotations::ContentHash& hash,
                                  const PieceSink& sink);
[[nodiscard]] bool readFromDatabase(const WorkingCopy& copy, const annotations::ContentHash& hash,
                                    const PieceSink& sink);
/// A sink that gathers the whole blob.
[[nodiscard]] PieceSink into(std::string& bytes);

[[nodiscard]] Array arrayOf(const BlobNames& names);
[[nodiscard]] BlobNames namesIn(const Rows& rows);
/// Those of `names` that the database lacks.
[[nodiscard]] BlobNames notInDatabase(const WorkingCopy& copy, BlobNames names);
/// Ends their time without a name, after which they would be dropped.
void noteNamed(const WorkingCopy& copy, const BlobNames& names);

/// Sends blobs to the database, small ones together. Use it in a transaction, so that a blob is whole or
/// absent.
class Upload {
public:
  explicit Upload(const WorkingCopy& copy) : copy_(copy) {}

  void add(const annotations::ContentHash& hash, const Piece& piece);
  /// False if the folder lacks the blob, or has it damaged.
  [[nodiscard]] bool addFromFolder(const annotations::ContentHash& hash,
                                   const std::function<void()>& onPiece);
  /// Sends what is left.
  void finish();

private:
  struct Batch {
    Array hashes{SqlType::Text};
    Array numbers{SqlType::Bigint};
    Array totals{SqlType::Bigint};
    Array pieces{SqlType::Bytea};
  };

  const WorkingCopy& copy_;
  Batch batch_;
};

}  // namespace lucerna::db
