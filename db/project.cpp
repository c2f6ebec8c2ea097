// Opening, and what lies beside the records. The other members are in project_annotations.cpp,
// project_site.cpp and project_team.cpp.
#include "core/selection_bytes.h"
#include "db/project_draft.h"
#include "db/project_state.h"

namespace lucerna::db {
namespace fs = std::filesystem;

bool Project::isFolder(const fs::path& path) {
  return ProjectFolder(path).exists();
}

Project Project::create(const fs::path& folder) {
  ProjectDraft(folder).commit({});
  return open(folder);
}

Project Project::open(const fs::path& folder) {
  Project project(std::make_unique<State>(folder));
  (void)project.scans();  // For their hosts.
  return project;
}

Project::Project(std::unique_ptr<State> state) : state_(std::move(state)) {}
Project::Project(Project&& other) noexcept = default;
Project& Project::operator=(Project&& other) noexcept = default;
Project::~Project() = default;

const fs::path& Project::folder() const {
  return state_->folder.path();
}

bool Project::isReadOnly() const {
  return state_->session->isReadOnly();
}

Project::ContentHash Project::storeRegion(const Selection& region) {
  return state_->blobs->store(toBytes(region));
}

Selection Project::region(const ContentHash& hash) {
  return selectionFromBytes(bytesOf(state_->blobs->read(hash)));
}

std::shared_ptr<annotations::Blobs> Project::blobs() const {
  return state_->blobs;
}

News Project::news() {
  return state_->session->news();
}

void Project::flush() {
  state_->session->flush();
}

std::optional<std::string> Project::folderFailure() const {
  return state_->session->folderFailure();
}

}  // namespace lucerna::db
