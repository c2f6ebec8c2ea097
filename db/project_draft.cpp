#include "db/project_draft.h"

#include "core/error.h"
#include "db/project_file.h"
#include "db/project_folder.h"
#include "db/project_json.h"

namespace lucerna::db {

ProjectDraft::ProjectDraft(const std::filesystem::path& target)
    : pending_(target, PendingPath::IfExists::Refuse) {
  std::error_code failure;
  std::filesystem::create_directory(folder(), failure);
  if (failure)
    throw Error("Cannot create '{}': {}. Choose another place.", target.string(), failure.message());
}

void ProjectDraft::commit(std::span<const ProjectScan> scans, const std::optional<Viewpoint>& home) {
  Contents contents{Uuid::random()};
  for (const ProjectScan& scan : scans) contents.records.push_back(toRecord(scan, folder()));
  if (home) contents.records.push_back(toRecord(*home));

  const Edit creation{Uuid::random(), 1};
  contents.revision.add(creation);
  for (Record& record : contents.records) record.edit = creation;
  ProjectFolder(folder()).writeFile(toText(contents));
  pending_.commit();
}

}  // namespace lucerna::db
