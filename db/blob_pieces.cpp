#include "db/blob_pieces.h"

#include "annotations/blobs.h"

namespace lucerna::db {

using annotations::ContentHash;

namespace {

constexpr std::uint64_t pieceBytes = 1 << 20;

void forEachRange(std::uint64_t total, const std::function<void(std::uint64_t, std::uint64_t)>& visit) {
  for (std::uint64_t offset = 0; offset == 0 || offset < total; offset += pieceBytes)
    visit(offset, std::min(pieceBytes, total - offset));
}

}  // namespace

void forEachPiece(Bytes bytes, const PieceSink& sink) {
  forEachRange(bytes.size(), [&](std::uint64_t offset, std::uint64_t count) {
    sink({offset, bytes.size(), bytes.subspan(offset, count)});
  });
}

ContentHash forEachPiece(const File& file, const PieceSink& sink) {
  const std::uint64_t total = file.size();
  ContentHash::Builder hash;
  std::vector<std::byte> piece;
  forEachRange(total, [&](std::uint64_t offset, std::uint64_t count) {
    piece.resize(count);
    file.read(offset, piece);
    hash.add(piece);
    sink({offset, total, piece});
  });
  return hash.finish();
}

bool readFromFolder(const ProjectFolder& folder, const ContentHash& hash, const PieceSink& sink) {
  if (!folder.hasBlob(hash)) return false;
  const File file(folder.blob(hash), File::Mode::Read);
  return file.size() <= annotations::maxBulkBytes && forEachPiece(file, sink) == hash;
}

bool readFromDatabase(const WorkingCopy& copy, const ContentHash& hash, const PieceSink& sink) {
  ContentHash::Builder found;
  for (std::uint64_t offset = 0, total = 1; offset < total; offset += pieceBytes) {
    const auto number = static_cast<std::int64_t>(offset / pieceBytes);
    const Rows rows = copy.connection().run("blobs.piece", {copy.id(), hash.text(), number});
    if (rows.count() == 0) return false;
    total = rows.integer(0, 0);
    if (total > annotations::maxBulkBytes) return false;
    const Bytes piece = bytesOf(rows.text(0, 1));
    if (offset > total || piece.size() != std::min(pieceBytes, total - offset)) return false;
    found.add(piece);
    sink({offset, total, piece});
  }
  return found.finish() == hash;
}

PieceSink into(std::string& bytes) {
  return [&bytes](const Piece& piece) {
    if (piece.totalBytes > annotations::maxBlobBytes)
      throw Error("A region or attachment is larger than any can be. Restore the project from a copy.");
    bytes.resize(piece.offset);
    bytes.reserve(piece.totalBytes);
    bytes.append(reinterpret_cast<const char*>(piece.bytes.data()), piece.bytes.size());
  };
}

Array arrayOf(const BlobNames& names) {
  Array array(SqlType::Text);
  for (const std::string& name : names) array.add(name);
  return array;
}

BlobNames namesIn(const Rows& rows) {
  BlobNames names(rows.count());
  for (int row = 0; row < rows.count(); ++row) names.emplace(rows.text(row, 0));
  return names;
}

BlobNames notInDatabase(const WorkingCopy& copy, BlobNames names) {
  if (names.empty()) return names;
  for (const std::string& found : namesIn(copy.connection().run("blobs.among", {copy.id(), arrayOf(names)})))
    names.erase(found);
  return names;
}

void noteNamed(const WorkingCopy& copy, const BlobNames& names) {
  copy.connection().run("blobs.note_named", {copy.id(), arrayOf(names)});
}

void Upload::add(const ContentHash& hash, const Piece& piece) {
  batch_.hashes.add(hash.text());
  batch_.numbers.add(static_cast<std::int64_t>(piece.offset / pieceBytes));
  batch_.totals.add(static_cast<std::int64_t>(piece.totalBytes));
  batch_.pieces.add(piece.bytes);
  if (batch_.pieces.bytes().size() >= pieceBytes) finish();
}

bool Upload::addFromFolder(const ContentHash& hash, const std::function<void()>& onPiece) {
  // It is checked first: the file could be a link to any other, which must not leave this machine.
  if (!readFromFolder(copy_.folder(), hash, [&](const Piece&) { onPiece(); })) return false;
  const bool whole = readFromFolder(copy_.folder(), hash, [&](const Piece& piece) {
    add(hash, piece);
    onPiece();
  });
  if (!whole) throw Error("'{}' changed while it was read. Try again.", copy_.folder().blob(hash).string());
  return true;
}

void Upload::finish() {
  if (batch_.pieces.empty()) return;
  copy_.connection().run("blobs.put_pieces",
                         {copy_.id(), batch_.hashes, batch_.numbers, batch_.totals, batch_.pieces});
  batch_ = {};
}

}  // namespace lucerna::db
