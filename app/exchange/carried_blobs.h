#pragma once

#include <map>
#include <set>

#include "annotations/blobs.h"
#include "annotations/changes.h"
#include "app/exchange/json_stream.h"
#include "core/temporary_folder.h"

// Regions, attached files and icons inside a JSON file, as pieces `{"sha256": ..., "base64": ...}`.
// Neither direction holds more than a piece of a large one in memory.
namespace lucerna::app {

/// Those that a value names, each with its size, or 0 if that is not known and is small.
using BlobSizes = std::map<annotations::ContentHash, std::uint64_t>;
[[nodiscard]] BlobSizes blobsOf(const annotations::Annotation& note);
[[nodiscard]] BlobSizes blobsOf(const annotations::Type& type);

/// Writes the elements of a JSON array.
void writeBlobs(annotations::Blobs& blobs, const BlobSizes& which, std::ostream& out, Progress& progress);

/// Holds the blobs of a file that is being read: small ones in memory, and the rest in a temporary folder.
class CarriedBlobs {
public:
  using ContentHash = annotations::ContentHash;

  void addPiece(const Json& piece);
  [[nodiscard]] ContentHash add(std::span<const std::byte> bytes);
  /// None if the file lacks it. Throws Error if it is damaged.
  [[nodiscard]] std::optional<std::string> read(const ContentHash& hash) const;
  /// Stores those that the changes bring in, unless one of them is missing or damaged.
  void storeFor(const annotations::Changes& changes, annotations::Blobs& blobs, Progress& progress) const;

private:
  void append(const ContentHash& hash, std::string_view bytes);
  [[nodiscard]] std::string bytesOf(const ContentHash& hash) const;
  [[nodiscard]] bool isIntact(const ContentHash& hash) const;

  TemporaryFolder folder_{std::filesystem::temp_directory_path()};
  std::map<ContentHash, std::uint64_t> sizes_;
  std::map<ContentHash, std::string> held_;
  std::size_t heldBytes_ = 0;
};

}  // namespace lucerna::app
