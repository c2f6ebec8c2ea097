#include "db/moving.h"
#include "db/project_state.h"

namespace lucerna::db {
namespace fs = std::filesystem;

namespace {

Team teamOf(const ProjectFolder& folder) {
  if (auto team = folder.readHeading().team) return std::move(*team);
  throw Error("'{}' is on no server. 'lucerna team --move URI' puts it on one.", folder.path().string());
}

}  // namespace

void Project::agreeToHosts(const fs::path& folder) {
  try {
    (void)open(folder);
  } catch (const NeedsConsent& asked) {
    agreeToHosts(asked);
  }
}

void Project::agreeToHosts(const NeedsConsent& asked) {
  const Consent consent(asked.folder, ProjectFolder(asked.folder).readHeading().project);
  for (const std::string& host : asked.hosts) consent.give(host);
}

void Project::setRole(const fs::path& folder, const std::string& role) {
  const ProjectFolder files = ProjectFolder::at(folder);
  Consent(files.path(), files.readHeading().project).give(teamOf(files).server.uri(), role);
}

std::optional<std::string> Project::serverOf(const fs::path& folder) {
  const std::optional<Team> team = ProjectFolder(folder).readHeading().team;
  if (!team) return {};
  return team->server.uri();
}

std::optional<std::string> Project::server() const {
  const std::optional<Team>& team = state_->session->where().team;
  if (!team) return {};
  return team->server.uri();
}

std::optional<std::string> Project::connectionFailure() const {
  return state_->session->feed().failure();
}

void Project::moveToServer(const std::string& uri, Progress& progress) {
  const ServerAddress address = ServerAddress::parse(uri);
  if (server()) throw Error("'{}' is on {} already. Leave that server first.", folder().string(), *server());
  if (isReadOnly()) refuseReadOnly(state_->session->where());
  const FolderLease::Exclusive exclusive(state_->lease);
  exclusive.require();
  flush();

  const Whereabouts where = state_->session->where();
  Connection connection = where.server->connect();
  std::vector<std::string> conflicts = moveIn({connection, where}, address, progress);

  state_->session->retire();
  state_->session = Session::open(state_->folder, state_->lease);
  state_->blobs->follow(state_->session->where());
  state_->session->feed().reload(std::move(conflicts));
  flush();
}

std::optional<std::string> Project::leaveServer(const fs::path& folder) {
  const ProjectFolder files = ProjectFolder::at(folder);
  (void)teamOf(files);
  const FolderLease lease(files.path());
  FolderLease::Exclusive(lease).require();
  std::optional<std::string> failure;
  try {
    Session::open(files, lease)->flush();
  } catch (const Error& error) {
    failure = error.what();
  }
  const FolderLease::Exclusive exclusive(lease);
  exclusive.require();
  leaveTeam(files);
  return failure;
}

}  // namespace lucerna::db
