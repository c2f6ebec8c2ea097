#include "db/folder_sync.h"

#include "core/temporary_folder.h"
#include "db/blob_pieces.h"
#include "db/merge.h"

namespace lucerna::db {

using annotations::ContentHash;

namespace {

Error folderTaken() {
  return Error(
      "Another project has taken this one's folder, or it has moved to or from a server. Open this one where "
      "it "
      "is now, and it gets its latest edits.");
}

/// Returns how many of the copy's own edits the file has.
std::int64_t mergeFile(const WorkingCopy& copy, const CopyState& state, const Contents& file) {
  const Turn turn(copy);
  Contents ours = copy.contents();
  ours.revision.edits[copy.id()] = turn.edit().number - 1;  // Merging is no edit by itself.
  Revision saved = ours.revision;
  saved.edits[copy.id()] = state.savedEdits;
  const Merged both =
      saved.includes(file.revision) ? merged(ours, asNewEdit(file, saved, ours)) : merged(ours, file);
  replaceContents(turn, ours, both);

  const std::int64_t edits = both.revision.of(copy.id()) + (file.revision.includes(both.revision) ? 0 : 1);
  copy.connection().run("copies.set_edits", {copy.id(), edits});
  return std::max(state.savedEdits, file.revision.of(copy.id()));
}

/// The caller holds the FolderLock. Returns the folder, which may have moved since it was opened.
ProjectFolder mergeFolder(const WorkingCopy& copy) {
  const CopyState state = copy.state();
  if (state.folder.empty()) throw folderTaken();
  ProjectFolder folder(state.folder);
  const std::string stamp = folder.stamp();
  if (!stamp.empty() && stamp == state.fileStamp) return folder;

  const Heading heading = folder.readHeading();
  if (heading.project != state.project || heading.team) throw folderTaken();
  const std::string text = folder.readFile();
  const std::string hash = ContentHash::of(bytesOf(text)).text();
  std::optional<Contents> file;
  if (hash != state.fileHash) file = contentsOf(text, folder.file());

  Transaction transaction(copy.connection());
  const std::int64_t savedEdits = file ? mergeFile(copy, state, *file) : state.savedEdits;
  copy.connection().run("copies.note_file", {copy.id(), savedEdits, hash, stamp});
  transaction.commit();
  return folder;
}

}  // namespace

FolderLock::FolderLock(const WorkingCopy& copy) : connection_(copy.connection()), key_(copy.id().text()) {
  if (copy.team()) key_ += ContentHash::of(bytesOf(copy.folder().path().native())).text();
  connection_.run("copies.lock_folder", {key_});
}

FolderLock::~FolderLock() {
  release(connection_, "copies.unlock_folder", {key_});
}

void readFolder(const WorkingCopy& copy) {
  const FolderLock lock(copy);
  mergeFolder(copy);
}

bool folderIsBehind(const WorkingCopy& copy) {
  if (!copy.team()) return copy.state().unsaved();
  const Heading file = copy.folder().readHeading();
  if (file.team != copy.team() || file.project != copy.state().project) throw folderTaken();
  const Revision server = copy.revision();
  if (!server.includes(file.revision)) {
    throw Error(
        "'{}' has edits that {} lacks, as after a backup was restored there. Run 'lucerna team --leave' to "
        "keep "
        "them.",
        copy.folder().path().string(), copy.team()->server.uri());
  }
  return !file.revision.includes(server);
}

void writeBlobs(const WorkingCopy& copy, const ProjectFolder& folder, const BlobNames& names,
                const std::function<void()>& onPiece) {
  const BlobNames present = folder.blobs();
  BlobNames missing;
  for (const std::string& name : names) {
    if (!present.contains(name)) missing.insert(name);
  }
  for (const std::string& lost : notInDatabase(copy, missing)) missing.erase(lost);
  for (const std::string& name : missing) {
    const ContentHash hash = ContentHash::parse(name);
    folder.writeBlob(hash, [&](const File& file) {
      return readFromDatabase(copy, hash, [&](const Piece& piece) {
        onPiece();
        file.write(piece.offset, piece.bytes);
      });
    });
  }
}

bool writeFolder(const WorkingCopy& copy, const std::function<void()>& onPiece) {
  const FolderLock lock(copy);
  if (!folderIsBehind(copy)) return false;
  const ProjectFolder folder = copy.team() ? copy.folder() : mergeFolder(copy);
  const std::string stampBefore = folder.stamp();

  Transaction snapshot(copy.connection(), Transaction::Mode::Snapshot);
  const Contents contents = copy.contents();
  const BlobNames named = copy.namedBlobs();
  snapshot.commit();

  TemporaryFolder::removeAbandoned(folder.path());
  writeBlobs(copy, folder, named, onPiece);
  const std::string text = toText(contents, copy.team());
  // Blobs may take long, and a file that was put there meanwhile must be merged first.
  if (!stampBefore.empty() && folder.stamp() != stampBefore)
    throw Error("'{}' changed while it was being saved. Try again.", folder.file().string());
  const std::string stamp = folder.writeFile(text);
  if (!copy.team()) {
    copy.connection().run("copies.note_file", {copy.id(), contents.revision.of(copy.id()),
                                               ContentHash::of(bytesOf(text)).text(), stamp});
  }
  return true;
}

}  // namespace lucerna::db
