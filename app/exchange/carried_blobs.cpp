#include "app/exchange/carried_blobs.h"

#include <QCryptographicHash>
#include <QFile>
#include <ostream>

#include "core/error.h"

namespace lucerna::app {
namespace {

constexpr std::uint64_t blobPieceBytes = 3 << 20;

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
  QFile file(folder_.path() / hash.text());
  if (!file.open(QIODevice::Append) || file.write(bytes) != bytes.size() || !file.flush()) {
    throw Error("Cannot unpack it into '{}': {}. Free some space there.",
                folder_.path().parent_path().string(), file.errorString().toStdString());
  }
  sizes_[hash] += bytes.size();
}

annotations::ContentHash CarriedBlobs::add(std::span<const std::byte> bytes) {
  auto hash = ContentHash::of(bytes);
  if (sizes_.emplace(hash, bytes.size()).second)
    File(folder_.path() / hash.text(), File::Mode::Create).write(0, bytes);
  return hash;
}

void CarriedBlobs::verify(const ContentHash& hash, const std::string& owner) const {
  QFile file(folder_.path() / hash.text());
  QCryptographicHash digest(QCryptographicHash::Sha256);
  if (!file.open(QIODevice::ReadOnly) || !digest.addData(&file) ||
      digest.result().toHex().toStdString() != hash.text())
    throw Error("A region or file of '{:.60}' is missing or damaged. Export the file again.", owner);
}

std::optional<std::string> CarriedBlobs::read(const ContentHash& hash) const {
  if (!sizes_.contains(hash)) return {};
  std::string bytes = File(folder_.path() / hash.text(), File::Mode::Read).text();
  if (ContentHash::of(std::as_bytes(std::span(bytes))) != hash)
    throw Error("Its region is damaged. Export the file again.");
  return bytes;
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
    verify(hash, owner);
    progress.advance();
  }
  for (const auto& [hash, owner] : owners) {
    Progress storing;
    std::ignore = sizes_.at(hash) <= blobPieceBytes
                      ? blobs.store(std::as_bytes(std::span<const char>(*read(hash))))
                      : blobs.storeFile(folder_.path() / hash.text(), storing);
    progress.advance();
  }
}

}  // namespace lucerna::app
