#include "app/analysis/project_runs.h"

#include <fmt/format.h>

namespace lucerna::app::analysis {

ScanId scanNamed(const Site& site, const std::string& name) {
  std::vector<std::string> names;
  std::vector<ScanId> found;
  names.reserve(site.scans.size());
  for (const SiteScan& scan : site.scans) {
    if (scan.record.id.text() == name) return scan.record.id;
    if (scan.record.name == name) found.push_back(scan.record.id);
    names.push_back(scan.record.name);
  }
  if (found.empty())
    throw Error("The project has no scan named '{}'. It has '{}'.", name, fmt::join(names, "', '"));
  if (found.size() > 1) {
    throw Error(
        "The project has {} scans named '{}'. Rename one, or give ids instead: the first two are {} and {}.",
        found.size(), name, found[0].text(), found[1].text());
  }
  return found.front();
}

const ProjectMesh* meshNamed(std::span<const ProjectMesh> meshes, const std::string& name) {
  const ProjectMesh* found = nullptr;
  for (const ProjectMesh& mesh : meshes) {
    if (mesh.id.text() == name) return &mesh;
    if (mesh.name != name) continue;
    if (found != nullptr)
      throw Error("The project has several meshes named '{}'. Give an id instead, such as {} or {}.", name,
                  found->id.text(), mesh.id.text());
    found = &mesh;
  }
  return found;
}

ShapeChoice shapeNamed(std::span<const ProjectMesh> meshes, const Site& site, const std::string& name) {
  if (const ProjectMesh* mesh = meshNamed(meshes, name)) return *mesh;
  const auto isIt = [&](const SiteScan& scan) {
    return scan.record.name == name || scan.record.id.text() == name;
  };
  if (std::ranges::any_of(site.scans, isIt)) return scanNamed(site, name);
  return std::filesystem::path(name);
}

KeptResult addToProject(db::Project& project, const Site& site, const Findings& findings,
                        Progress& progress) {
  KeptResult kept = keep(findings, site, *project.blobs(), progress);
  annotations::Changes changes{.results = {{{}, kept}}};
  if (const auto& motion = findings.result.motion) {
    const auto isOnIt = [&](const SelectionPart& part) { return part.scan() == motion->scan; };
    for (const annotations::Annotation& note : project.annotations()) {
      if (!note.region || !std::ranges::all_of(project.region(*note.region).parts, isOnIt)) continue;
      changes.annotations.emplace_back(note, note).after->position =
          site.world.toWorld(motion->transform * site.world.toScene(note.position));
    }
    project.fixWorld(site.world);
    project.save(movedScan(site, *motion));
  }
  project.apply(changes);
  return kept;
}

}  // namespace lucerna::app::analysis
