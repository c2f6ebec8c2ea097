#include "db/moving.h"

#include "db/blob_pieces.h"
#include "db/consent.h"
#include "db/folder_sync.h"
#include "db/merge.h"
#include "db/project_json.h"
#include "db/search_index.h"
#include "db/team_server.h"

namespace lucerna::db {

using annotations::ContentHash;

namespace {

/// The team's copy whose edits `ours` has taken in, unless the server has lost some of those.
std::optional<Uuid> formerTeam(Connection& server, const Contents& ours) {
  const Rows copies = server.run("copies.list");
  for (int row = 0; row < copies.count(); ++row) {
    const CopyState team = CopyState::of(copies, row);
    const std::int64_t known = ours.revision.of(team.id);
    if (team.project == ours.project && team.folder.empty() && known > 0 && known <= team.edits)
      return team.id;
  }
  return {};
}

void sendBlobs(const WorkingCopy& own, const WorkingCopy& team, Progress& progress) {
  const BlobNames missing = notInDatabase(team, own.namedBlobs());
  progress.begin("Sending regions and attachments", missing.size());
  const auto mayCancel = [&] { progress.advance(0); };
  Upload upload(team);
  for (const std::string& name : missing) {
    const ContentHash hash = ContentHash::parse(name);
    // One that neither has was missing before.
    if (!upload.addFromFolder(hash, mayCancel) && readFromDatabase(own, hash, [](const Piece&) {}))
      (void)readFromDatabase(own, hash, [&](const Piece& piece) { upload.add(hash, piece); });
    progress.advance();
  }
  upload.finish();
}

std::vector<std::string> sendRecords(const Contents& ours, const WorkingCopy& team, Progress& progress) {
  progress.begin("Sending annotations", 1);
  const Turn turn(team);
  const Contents theirs = team.contents();
  const Merged both = merged(theirs, ours);
  replaceContents(turn, theirs, both);
  while (indexQueued(team)) progress.advance(0);
  std::vector<std::string> conflicts;
  for (const Record& record : both.conflicts) {
    if (record.kind == Kind::Annotation) conflicts.push_back(mentionsOf(record).title);
  }
  return conflicts;
}

}  // namespace

std::vector<std::string> moveIn(const WorkingCopy& own, const ServerAddress& address, Progress& progress) {
  const FolderLock lock(own);
  const Contents ours = own.contents();
  const auto server = std::make_shared<TeamServer>(address);
  Connection connection = server->connectToMoveIn();
  // The folder goes to colleagues, who have roles of their own.
  const Team team{address.withUser(""), formerTeam(connection, ours).value_or(Uuid::random())};
  const Whereabouts where{server, team.copy, own.folder(), team};
  const WorkingCopy shared(connection, where);

  // What only an undo can name stays on this machine, and is sent from the folder if that happens.
  writeBlobs(own, own.folder(), namesIn(own.connection().run("blobs.all", {own.id()})), [] {});
  Consent(own.folder().path(), ours.project).give(team.server.uri(), address.user());

  Transaction transaction(connection);
  connection.run("copies.place_team", {team.copy, ours.project});
  sendBlobs(own, shared, progress);
  std::vector<std::string> conflicts = sendRecords(ours, shared, progress);
  transaction.commit();
  own.folder().writeFile(toText(ours, team));
  return conflicts;
}

void leaveTeam(const ProjectFolder& folder) {
  folder.writeFile(toText(contentsOf(folder.readFile(), folder.file())));
}

BlobNames makeIndependent(const ProjectFolder& copy) {
  Contents contents = contentsOf(copy.readFile(), copy.file());
  if (copy.readHeading().team) {
    contents.project = Uuid::random();
    copy.writeFile(toText(contents));
  }
  BlobNames named;
  for (const Record& record : contents.records) {
    for (std::string& name : mentionsOf(record).blobs) named.insert(std::move(name));
  }
  return named;
}

}  // namespace lucerna::db
