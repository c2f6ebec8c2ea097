#include "db/folder_sync.h"

#include "db/merge.h"
#include "db/project_json.h"

namespace lucerna::db {
namespace {

using annotations::ContentHash;

/// Lets one session at a time read or write a working copy's folder.
class FolderLock {
public:
  explicit FolderLock(const WorkingCopy& copy) : copy_(copy) {
    copy_.connection().run("copies.lock_folder", {copy_.id()});
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { release(copy_.connection(), "copies.unlock_folder", {copy_.id()}); }

private:
  const WorkingCopy& copy_;
};

bool folderIsGone(const CopyState& state) {
  return state.folder.empty() || !ProjectFolder(state.folder).exists();
}

/// Whether `file`, found somewhere new, is the one that this working copy last wrote, and has left its place.
bool wasMoved(const CopyState& state, const Contents& file, const ContentHash& fileHash) {
  const bool lastWritten = state.fileHash == fileHash.text() || file.revision.of(state.id) > state.savedEdits;
  if (state.project != file.project || !lastWritten) return false;
  return folderIsGone(state) ||
         ProjectFolder(state.folder).readFile().find(state.project.text()) == std::string::npos;
}

void replaceContents(const WorkingCopy& copy, const Contents& before, const Contents& after) {
  auto stale = before.byKey();
  for (const Record& record : after.records) {
    const auto old = stale.extract(record.key());
    if (old.empty() || *old.mapped() != record) copy.put(record);
  }
  for (const auto& [key, record] : stale) copy.remove(key);
  for (const auto& [origin, edits] : after.revision.edits) {
    if (origin != copy.id()) copy.connection().run("copies.note_merged", {copy.id(), origin, edits});
  }
}

/// The caller holds the FolderLock.
ProjectFolder mergeFolder(const WorkingCopy& copy) {
  const CopyState state = copy.state();
  const auto replaced = [] {
    return Error(
        "Another project has taken this one's folder. Open this one where it is now, and it gets its latest "
        "edits.");
  };
  if (state.folder.empty()) throw replaced();
  ProjectFolder folder(state.folder);
  const std::string text = folder.readFile();
  const ContentHash hash = ContentHash::of(bytesOf(text));
  if (hash.text() == state.fileHash) return folder;
  const Contents file = contentsOf(text, folder.file());
  if (file.project != state.project) throw replaced();

  Transaction transaction(copy.connection());
  const Edit edit = copy.beginEdit();
  Contents ours = copy.contents();
  ours.revision.edits[copy.id()] = edit.number - 1;  // Merging is no edit by itself.
  Revision saved = ours.revision;
  saved.edits[copy.id()] = state.savedEdits;
  const Contents both = merged(ours, saved.includes(file.revision) ? asNewEdit(file, saved, ours) : file);
  replaceContents(copy, ours, both);

  const std::int64_t edits = both.revision.of(copy.id()) + (file.revision.includes(both.revision) ? 0 : 1);
  const std::int64_t savedEdits = std::max(state.savedEdits, file.revision.of(copy.id()));
  copy.connection().run("copies.set_edits", {copy.id(), edits});
  copy.connection().run("copies.note_file", {copy.id(), savedEdits, hash.text()});
  transaction.commit();
  return folder;
}

}  // namespace

Uuid workingCopyFor(Connection& connection, const ProjectFolder& folder, const Contents& file,
                    const ContentHash& fileHash) {
  const auto path = bytesOf(folder.path().native());
  Transaction transaction(connection);
  connection.run("copies.lock_list");
  if (const Rows known = connection.run("copies.at_folder", {path, file.project}); known.count() != 0) {
    return known.uuid(0, 0);
  }

  connection.run("copies.vacate", {path});
  std::optional<Uuid> moved;
  const Rows copies = connection.run("copies.list");
  for (int row = 0; row < copies.count(); ++row) {
    const CopyState other = CopyState::of(copies, row);
    if (wasMoved(other, file, fileHash) && (!moved || other.unsaved())) {
      moved = other.id;
    } else if (folderIsGone(other)) {
      connection.run("copies.forget_unless_open", {other.id});
    }
  }
  const Uuid id = moved.value_or(Uuid::random());
  connection.run("copies.place", {id, file.project, path});
  transaction.commit();
  return id;
}

void readFolder(const WorkingCopy& copy) {
  const FolderLock lock(copy);
  mergeFolder(copy);
}

void writeFolder(const WorkingCopy& copy) {
  const FolderLock lock(copy);
  if (!copy.state().unsaved()) return;
  const ProjectFolder folder = mergeFolder(copy);

  Transaction snapshot(copy.connection(), Transaction::Mode::Snapshot);
  const Contents contents = copy.contents();
  for (const ContentHash& hash : copy.blobsInUse()) {
    if (!folder.hasBlob(hash)) folder.writeBlob(hash, copy.blob(hash).value());
  }
  snapshot.commit();

  const std::string text = toText(contents);
  folder.writeFile(text);
  copy.connection().run("copies.note_file",
                        {copy.id(), contents.revision.of(copy.id()), ContentHash::of(bytesOf(text)).text()});
}

}  // namespace lucerna::db
