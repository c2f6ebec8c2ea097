#pragma once

#include <functional>

#include "db/folder_lease.h"
#include "db/folder_writer.h"
#include "db/news_feed.h"

namespace lucerna::db {

/// A project's time on one server, from opening to closing.
class Session {
public:
  /// Connects, and brings a private project's folder into the database. Throws NeedsConsent before it
  /// contacts a team's server.
  [[nodiscard]] static std::unique_ptr<Session> open(const ProjectFolder& folder, const FolderLease& lease);

  Session(const Whereabouts& where, Connection connection, const FolderLease& lease);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  /// Brings the folder up to date if it can. If not, the database keeps the edits for the next time.
  ~Session();

  [[nodiscard]] const Whereabouts& where() const { return link_.where(); }
  [[nodiscard]] const Uuid& project() const { return project_; }
  [[nodiscard]] bool isReadOnly() const { return readOnly_; }

  /// See CopyLink::use.
  template <class Work>
  auto read(const Work& work) {
    return link_.use(work);
  }
  /// Commits what `change` does, exactly once however often the connection is lost. `prepare` comes first in
  /// the same transaction, while other edits need not wait yet.
  void edit(const std::function<void(const Turn&)>& change,
            const std::function<void(const WorkingCopy&)>& prepare = {});
  /// Has closing look for blobs that nothing names.
  void sweepOnClosing() { sweep_ = true; }
  /// For a project that has moved elsewhere. Should it fail to open there, no edit goes astray here.
  void retire() {
    readOnly_ = true;
    writesFolder_ = false;
  }

  [[nodiscard]] News news();
  [[nodiscard]] NewsFeed& feed() { return feed_; }
  void flush();
  [[nodiscard]] std::optional<std::string> folderFailure() const { return writer_.failure(); }

private:
  void scheduleWriting();

  const FolderLease& lease_;
  CopyLink link_;
  FolderWriter writer_;
  NewsFeed feed_;
  Uuid project_;
  Uuid editor_ = Uuid::random();
  std::int64_t attempts_ = 0;
  bool writesFolder_;
  bool readOnly_ = false;
  bool sweep_ = false;
};

}  // namespace lucerna::db
