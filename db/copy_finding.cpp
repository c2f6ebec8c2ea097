#include "db/copy_finding.h"

#include "db/working_copy.h"

namespace lucerna::db {
namespace {

bool folderIsGone(const CopyState& state) {
  return state.folder.empty() || !ProjectFolder(state.folder).exists();
}

/// Whether `file`, found somewhere new, is the one that this working copy last wrote, and has left its place.
bool wasMoved(const CopyState& state, const ProjectFolder& folder, const Heading& file) {
  if (state.project != file.project) return false;
  const bool hasLeft = folderIsGone(state) ||
                       ProjectFolder(state.folder).readFile().find(state.project.text()) == std::string::npos;
  return hasLeft && (file.revision.of(state.id) > state.savedEdits ||
                     state.fileHash == annotations::ContentHash::of(bytesOf(folder.readFile())).text());
}

}  // namespace

Uuid workingCopyFor(Connection& connection, const ProjectFolder& folder, const Heading& file) {
  const Bytes path = bytesOf(folder.path().native());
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
    if (wasMoved(other, folder, file) && (!moved || other.unsaved())) {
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

}  // namespace lucerna::db
