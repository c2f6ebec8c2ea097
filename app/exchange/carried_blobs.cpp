#include "app/exchange/carried_blobs.h"

#include <QCryptographicHash>
#include <QFile>
#include <fstream>

#include "core/error.h"

namespace lucerna::app {
namespace {

constexpr std::uint64_t blobPieceBytes = 3 << 20;
/// A file for each of many small regions would cost more than all else in reading them.
constexpr std::size_t maxHeldBlobBytes = 64 << 10;
constexpr std::size_t maxHeldBytes = 256 << 20;

void writePieces(const annotations::ContentHash& hash, const std::string& bytes, const char*& before,
                 std::ostream& out) {
  const QByteArray digits = QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64();
  out << std::exchange(before, ",\n") << R"({"sha256":")" << hash.text() << R"(","base64":")"
      << std::string_view(digits.data(), digits.size()) << "\"}";
}

template <class Value>
void addBroughtIn(const std::vector<annotations::Change<Value>>& changes, std::string Value::* name,
                  std::map<annotations::ContentHash, std::string>& owners) {
  for (const annotations::Change<Value>& change : changes) {
    const BlobSizes had = change.before ? blobsOf(*change.before) : BlobSizes();
    for (const auto& [hash, size] : blobsOf(*change.after)) {
      if (!had.contains(hash)) owners.emplace(hash, (*change.after).*name);
    }
  }
}

}  // namespace

BlobSizes blobsOf(const annotations::Annotation& note) {
  BlobSizes sizes;
  for (const annotations::Attachment& attachment : note.attachments) {
    if (attachment.file) sizes.emplace(*attachment.file, attachment.bytes);
    if (attachment.words) sizes.emplace(*attachment.words, 0);
  }
  if (note.region) sizes.emplace(*note.region, 0);
  return sizes;
}

BlobSizes blobsOf(const annotations::Type& type) {
  return type.mesh ? BlobSizes{{*type.mesh, 0}} : BlobSizes();
}

void writeBlobs(annotations::Blobs& blobs, const BlobSizes& which, std::ostream& out, Progress& progress) {
  progress.begin("Writing regions and files", which.size());
  const char* before = "\n";
  for (const auto& [hash, size] : which) {
    if (size <= blobPieceBytes) {
      writePieces(hash, blobs.read(hash), before, out);
    } else {
      const TemporaryFolder folder(std::filesystem::temp_directory_path());
      Progress copying;
      blobs.copyTo(hash, folder.path() / "blob", copying);
      const File file(folder.path() / "blob", File::Mode::Read);
      for (std::uint64_t at = 0; at == 0 || at < file.size(); at += blobPieceBytes) {
        std::string piece(std::min(blobPieceBytes, file.size() - at), 0);
        file.read(at, std::as_writable_bytes(std::span(piece)));
        writePieces(hash, piece, before, out);
        progress.advance(0);
      }
    }
    progress.advance();
  }
}

void CarriedBlobs::addPiece(const Json& piece) {
  const auto hash = ContentHash::parse(piece.at("sha256").get<std::string>());
  const auto& digits = piece.at("base64").get_ref<const std::string&>();
  const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromRawData(digits.data(), std::ssize(digits)));
  append(hash, {bytes.data(), static_cast<std::size_t>(bytes.size())});
}

annotations::ContentHash CarriedBlobs::add(std::span<const std::byte> bytes) {
  auto hash = ContentHash::of(bytes);
  if (!sizes_.contains(hash)) append(hash, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  return hash;
}

void CarriedBlobs::append(const ContentHash& hash, std::string_view bytes) {
  const bool fits = !sizes_.contains(hash) && bytes.size() <= maxHeldBlobBytes && heldBytes_ < maxHeldBytes;
  sizes_[hash] += bytes.size();
  if (fits || held_.contains(hash)) {
    held_[hash] += bytes;
    heldBytes_ += bytes.size();
    return;
  }
  std::ofstream file(folder_.path() / hash.text(), std::ios::binary | std::ios::app);
  if (!(file << bytes << std::flush))
    throw Error("Cannot unpack it into '{}'. Free some space there.", folder_.path().parent_path().string());
}

std::string CarriedBlobs::bytesOf(const ContentHash& hash) const {
  const auto held = held_.find(hash);
  return held != held_.end() ? held->second : File(folder_.path() / hash.text(), File::Mode::Read).text();
}

bool CarriedBlobs::isIntact(const ContentHash& hash) const {
  if (const auto held = held_.find(hash); held != held_.end())
    return ContentHash::of(std::as_bytes(std::span(held->second))) == hash;
  QFile file(folder_.path() / hash.text());
  QCryptographicHash digest(QCryptographicHash::Sha256);
  return file.open(QIODevice::ReadOnly) && digest.addData(&file) &&
         digest.result().toHex().toStdString() == hash.text();
}

std::optional<std::string> CarriedBlobs::read(const ContentHash& hash) const {
  if (!sizes_.contains(hash)) return {};
  if (!isIntact(hash)) throw Error("Its region is damaged. Export the file again.");
  return bytesOf(hash);
}

void CarriedBlobs::storeFor(const annotations::Changes& changes, annotations::Blobs& blobs,
                            Progress& progress) const {
  std::map<ContentHash, std::string> owners;
  addBroughtIn(changes.annotations, &annotations::Annotation::title, owners);
  addBroughtIn(changes.types, &annotations::Type::name, owners);
  for (const auto& change :
       changes.annotations) {  // The project has those, which a kept version names again.
    if (!change.before) continue;
    for (const auto& [hash, size] : blobsOf(*change.before)) owners.erase(hash);
  }
  progress.begin("Storing regions and files", 2 * owners.size());
  for (const auto& [hash, owner] : owners) {
    if (!isIntact(hash))
      throw Error("A region or file of '{:.60}' is missing or damaged. Export the file again.", owner);
    progress.advance();
  }
  for (const auto& [hash, owner] : owners) {
    Progress storing;
    std::ignore = sizes_.at(hash) <= blobPieceBytes || held_.contains(hash)
                      ? blobs.store(std::as_bytes(std::span<const char>(bytesOf(hash))))
                      : blobs.storeFile(folder_.path() / hash.text(), storing);
    progress.advance();
  }
}

}  // namespace lucerna::app
