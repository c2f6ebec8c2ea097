#pragma once

#include <functional>

#include "db/working_copy.h"

// Keeps a project folder and its working copy in step. A private project's goes both ways. A team's folder
// only follows the server, and its revision says how far.
namespace lucerna::db {

/// Lets one session at a time read or write a working copy's folder.
class FolderLock {
public:
  explicit FolderLock(const WorkingCopy& copy);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

private:
  Connection& connection_;
  std::string key_;
};

/// Merges a private project's project.json into the working copy, if it has changed since that last read or
/// wrote it.
void readFolder(const WorkingCopy& copy);

/// Throws Error if a team's folder has edits that the server lacks, so that following it would lose them.
[[nodiscard]] bool folderIsBehind(const WorkingCopy& copy);

/// Writes those of the blobs that the folder lacks and the database has. It calls `onPiece` between pieces.
void writeBlobs(const WorkingCopy& copy, const ProjectFolder& folder, const BlobNames& names,
                const std::function<void()>& onPiece);

/// If the folder is behind, writes the blobs and then project.json. Edits go on meanwhile. `onPiece` may
/// throw to stop it, which leaves the folder whole. Returns whether it wrote.
bool writeFolder(const WorkingCopy& copy, const std::function<void()>& onPiece);

}  // namespace lucerna::db
