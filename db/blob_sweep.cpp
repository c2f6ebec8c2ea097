#include "db/blob_sweep.h"

#include "db/blob_pieces.h"
#include "db/folder_sync.h"

namespace lucerna::db {

void sweepBlobs(const WorkingCopy& copy, const FolderLease& lease, bool mayWrite) {
  const FolderLease::Exclusive exclusive(lease);
  if (!exclusive.isAlone()) return;
  if (!copy.team()) readFolder(copy);
  Connection& database = copy.connection();
  const FolderLock lock(copy);
  Transaction transaction(database);
  const bool mayDrop = mayWrite && database.run("copies.lock_if_alone", {copy.id()}).count() != 0;
  // In this order, a colleague's edit cannot slip in between unnoticed.
  const BlobNames named = copy.namedBlobs();
  if (folderIsBehind(copy) || (!copy.team() && copy.state().folder != copy.folder().path())) return;

  const auto withoutNamed = [&](BlobNames names) {
    std::erase_if(names, [&](const std::string& name) { return named.contains(name); });
    return names;
  };
  const BlobNames files = withoutNamed(copy.folder().blobs());
  const BlobNames stored = withoutNamed(namesIn(database.run("blobs.all", {copy.id()})));
  BlobNames expired;
  if (mayDrop) {
    BlobNames unnamed = stored;
    unnamed.insert(files.begin(), files.end());
    database.run("blobs.note_unnamed", {copy.id(), arrayOf(unnamed)});
    expired = namesIn(database.run("blobs.drop_expired", {copy.id()}));
    database.run("copies.drop_old_receipts", {copy.id()});
  }
  transaction.commit();
  for (const std::string& name : files) {
    if (stored.contains(name) || expired.contains(name))
      copy.folder().removeBlob(annotations::ContentHash::parse(name));
  }
}

}  // namespace lucerna::db
