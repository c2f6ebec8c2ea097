#include "db/session.h"

#include "db/blob_sweep.h"
#include "db/consent.h"
#include "db/copy_finding.h"
#include "db/folder_sync.h"
#include "db/needs_consent.h"
#include "db/private_server.h"
#include "db/search_index.h"
#include "db/stored_blobs.h"
#include "db/team_server.h"

namespace lucerna::db {

std::unique_ptr<Session> Session::open(const ProjectFolder& folder, const FolderLease& lease) {
  const Heading file = folder.readHeading();
  if (!file.team) {
    auto server = std::make_shared<PrivateServer>();
    Connection connection = server->connect();
    const Uuid copy = workingCopyFor(connection, folder, file);
    return std::make_unique<Session>(Whereabouts{std::move(server), copy, folder}, std::move(connection),
                                     lease);
  }

  const ServerAddress& address = file.team->server;
  const auto role = Consent(folder.path(), file.project).roleAt(address.uri());
  if (!role) throw NeedsConsent(folder.path(), {address.uri()});
  const auto server = std::make_shared<TeamServer>(role->empty() ? address : address.withUser(*role));
  return std::make_unique<Session>(Whereabouts{server, file.team->copy, folder, file.team}, server->connect(),
                                   lease);
}

Session::Session(const Whereabouts& where, Connection connection, const FolderLease& lease)
    : lease_(lease),
      link_(where, CopyLink::Role::Main, std::move(connection)),
      writer_(where),
      writesFolder_(where.folder.isWritable()) {
  const CopyState before = link_.use(std::mem_fn(&WorkingCopy::state));
  project_ = before.project;
  link_.use([&](const WorkingCopy& copy) {
    readOnly_ = copy.team() ? copy.connection().run("schema.may_write").count() == 0 : !writesFolder_;
    if (!copy.team()) readFolder(copy);
    feed_.start(copy, before.changes);
    if (folderIsBehind(copy) || hasQueued(copy)) scheduleWriting();
  });
}

Session::~Session() {
  writer_.stop();
  if (!writesFolder_ || feed_.failure()) return;
  // A team's server keeps what is left to fetch, and its colleagues may have attached gigabytes.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  try {
    writer_.write(link_, [&] {
      if (where().team && std::chrono::steady_clock::now() > deadline) throw Cancelled();
    });
    if (sweep_ || (where().team && writer_.hasWritten()))
      link_.use([&](const WorkingCopy& copy) { sweepBlobs(copy, lease_, !readOnly_); });
  } catch (const std::exception&) {
    return;
  }
}

void Session::edit(const std::function<void(const Turn&)>& change,
                   const std::function<void(const WorkingCopy&)>& prepare) {
  if (readOnly_) refuseReadOnly(where());
  const std::int64_t attempt = ++attempts_;
  link_.use([&](const WorkingCopy& copy) {
    Transaction transaction(copy.connection());
    if (prepare) prepare(copy);
    const Turn turn(copy);
    if (copy.connection().run("copies.issue_receipt", {copy.id(), editor_, attempt}).count() == 0) return;
    change(turn);
    transaction.commit();
  });
  feed_.expect();
  scheduleWriting();
}

News Session::news() {
  News news = feed_.next(link_);
  if (!news.empty()) scheduleWriting();
  return news;
}

void Session::flush() {
  if (writesFolder_) writer_.write(link_, [] {});
}

void Session::scheduleWriting() {
  if (writesFolder_) writer_.schedule();
}

}  // namespace lucerna::db
