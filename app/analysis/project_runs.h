#pragma once

#include "app/analysis/keeping.h"

// For a caller that has the project to itself, as the command line does.
namespace lucerna::app::analysis {

/// The scan with this name or id. Throws Error if there is none, or several.
[[nodiscard]] ScanId scanNamed(const Site& site, const std::string& name);

/// Null if no mesh has this name or id. Throws Error if several have.
[[nodiscard]] const ProjectMesh* meshNamed(std::span<const ProjectMesh> meshes, const std::string& name);
/// The mesh or else the scan with this name or id, or else the file.
[[nodiscard]] ShapeChoice shapeNamed(std::span<const ProjectMesh> meshes, const Site& site,
                                     const std::string& name);

/// Adds the result to the project. If it has a motion, the scan moves, and so do the labels of regions that
/// lie on that scan alone.
KeptResult addToProject(db::Project& project, const Site& site, const Findings& findings, Progress& progress);

}  // namespace lucerna::app::analysis
