#pragma once

#include "db/consent.h"
#include "db/project.h"
#include "db/session.h"
#include "db/stored_blobs.h"

namespace lucerna::db {

struct Project::State {
  explicit State(const std::filesystem::path& path)
      : folder(ProjectFolder::at(path)),
        lease(folder.path()),
        session(Session::open(folder, lease)),
        blobs(std::make_shared<StoredBlobs>(session->where(), session->isReadOnly())) {}

  [[nodiscard]] Consent consent() const { return {folder.path(), session->project()}; }

  ProjectFolder folder;
  FolderLease lease;
  std::unique_ptr<Session> session;
  std::shared_ptr<StoredBlobs> blobs;
};

}  // namespace lucerna::db
