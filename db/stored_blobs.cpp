#include "db/stored_blobs.h"

#include "core/pending_path.h"

namespace lucerna::db {

namespace fs = std::filesystem;
using annotations::ContentHash;

namespace {

void checkSize(std::uint64_t bytes, const std::string& what) {
  if (bytes <= annotations::maxBlobBytes) return;
  throw Error("Cannot store {}: it is larger than {} GB. Split it, or attach a link to it.", what,
              annotations::maxBlobBytes / 1'000'000'000);
}

/// Reports the pieces as a stage of their own.
PieceSink reporting(Progress& progress, std::string stage, PieceSink sink) {
  return [&progress, stage = std::move(stage), sink = std::move(sink)](const Piece& piece) {
    if (piece.offset == 0) progress.begin(stage, piece.totalBytes);
    sink(piece);
    progress.advance(piece.bytes.size());
  };
}

}  // namespace

void refuseReadOnly(const Whereabouts& where) {
  if (!where.team) {
    throw Error("Cannot change '{}': its folder is read-only, or was when it was opened. Work on a copy.",
                where.folder.path().string());
  }
  throw Error("Cannot change '{}': your role on {} is read-only. Ask its administrator for the right.",
              where.folder.path().string(), where.team->server.uri());
}

void StoredBlobs::follow(Whereabouts where) {
  const std::scoped_lock lock(mutex_);
  idle_.clear();
  where_ = std::move(where);
}

ContentHash StoredBlobs::store(Bytes bytes) {
  checkSize(bytes.size(), "an attachment or region");
  ContentHash hash = ContentHash::of(bytes);
  put(hash, [&](const PieceSink& sink) { forEachPiece(bytes, sink); });
  return hash;
}

ContentHash StoredBlobs::storeFile(const fs::path& file, Progress& progress) {
  std::error_code absent;
  if (fs::exists(file, absent) && !fs::is_regular_file(file, absent))
    throw Error("Cannot store '{}': it is not a file. Choose a file.", file.string());
  const File source(file, File::Mode::Read);
  checkSize(source.size(), fmt::format("'{}'", file.string()));
  ContentHash hash = forEachPiece(source, reporting(progress, "Reading", [](const Piece&) {}));
  put(hash, [&](const PieceSink& sink) {
    if (forEachPiece(source, reporting(progress, "Storing", sink)) != hash)
      throw Error("Cannot store '{}': it changed while it was read. Try again.", file.string());
  });
  return hash;
}

ContentHash StoredBlobs::storeBulk(const fs::path& file, Progress& progress) {
  const Whereabouts at = where();
  if (readOnly_) refuseReadOnly(at);
  const File source(file, File::Mode::Read);
  ContentHash hash = forEachPiece(source, reporting(progress, "Reading", [](const Piece&) {}));
  at.folder.writeBlob(hash, [&](const File& copy) {
    progress.begin("Storing", source.size());
    std::vector<std::byte> piece;
    for (std::uint64_t offset = 0, size = source.size(); offset < size; offset += piece.size()) {
      piece.resize(std::min<std::uint64_t>(size - offset, 1 << 20));
      source.read(offset, piece);
      copy.write(offset, piece);
      progress.advance(piece.size());
    }
    return true;
  });
  if (at.team) {
    put(hash, [&](const PieceSink& sink) {
      std::ignore = forEachPiece(source, reporting(progress, "Sending", sink));
    });
  }
  return hash;
}

fs::path StoredBlobs::fileOf(const ContentHash& hash, Progress& progress) {
  const ProjectFolder folder = where().folder;
  if (!folder.hasBlob(hash)) {
    folder.writeBlob(hash, [&](const File& file) {
      get(hash, reporting(progress, "Fetching",
                          [&](const Piece& piece) { file.write(piece.offset, piece.bytes); }));
      return true;
    });
  }
  return folder.blob(hash);
}

std::string StoredBlobs::read(const ContentHash& hash) {
  std::string bytes;
  get(hash, into(bytes));
  return bytes;
}

void StoredBlobs::copyTo(const ContentHash& hash, const fs::path& file, Progress& progress) {
  PendingPath pending(file, PendingPath::IfExists::Replace);
  std::optional<File> copy;
  get(hash, reporting(progress, "Saving", [&](const Piece& piece) {
        if (piece.offset == 0) copy.emplace(pending.path(), File::Mode::Create);
        copy->write(piece.offset, piece.bytes);
      }));
  copy->sync();
  pending.commit();
}

Whereabouts StoredBlobs::where() const {
  const std::scoped_lock lock(mutex_);
  return where_;
}

Uuid StoredBlobs::withLink(const std::function<void(const WorkingCopy&)>& work) {
  constexpr std::size_t maxIdle = 2;
  std::list<CopyLink> own;
  std::unique_lock lock(mutex_);
  if (idle_.empty()) idle_.emplace_back(where_, CopyLink::Role::Side);
  own.splice(own.end(), idle_, idle_.begin());
  lock.unlock();

  own.front().use(work);
  const Uuid used = own.front().where().copy;
  lock.lock();
  if (used == where_.copy && idle_.size() < maxIdle) idle_.splice(idle_.end(), own);
  return used;
}

void StoredBlobs::put(const ContentHash& hash, const std::function<void(const PieceSink&)>& source) {
  if (readOnly_) refuseReadOnly(where());
  const auto send = [&](const WorkingCopy& copy) {
    Transaction transaction(copy.connection());
    noteNamed(copy, {hash.text()});
    if (!notInDatabase(copy, {hash.text()}).empty()) {
      Upload upload(copy);
      source([&](const Piece& piece) { upload.add(hash, piece); });
      upload.finish();
    }
    transaction.commit();
  };
  if (const Uuid used = withLink(send); used != where().copy) withLink(send);  // It moved meanwhile.
}

void StoredBlobs::get(const ContentHash& hash, const PieceSink& sink) {
  const ProjectFolder folder = where().folder;
  bool found = readFromFolder(folder, hash, sink);
  if (!found) withLink([&](const WorkingCopy& copy) { found = readFromDatabase(copy, hash, sink); });
  if (!found)
    throw Error("Cannot read '{}': it is missing or damaged. Copy the project again.",
                folder.blob(hash).string());
}

}  // namespace lucerna::db
