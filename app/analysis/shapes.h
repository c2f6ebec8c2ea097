#pragma once

#include "annotations/blobs.h"
#include "app/analysis/request.h"

// The shapes and the libraries that tools get. They are read when a tool asks, so what they are made from
// must last for its run.
namespace lucerna::app::analysis {

/// What a project has for a library.
struct ProjectShapes {
  std::filesystem::path folder;
  std::vector<ProjectMesh> meshes;
  std::vector<Region> regions;

  void addRegionsOf(auto&& notes) {
    for (const annotations::Annotation& note : notes) {
      if (note.region) regions.push_back(Region::of(note));
    }
  }
};

/// Lucerna's part of the user's cache.
[[nodiscard]] std::filesystem::path cacheFolder();

/// `scratch` is for formats that have to be converted.
[[nodiscard]] plugins::InputShape shapeInFile(const std::filesystem::path& path,
                                              const std::filesystem::path& scratch);
/// The meshes, scans and Potree folders below a folder, by their paths from there. It passes over what is
/// hidden, and follows no link to a folder. A file stands for itself. Throws Error if there is none.
[[nodiscard]] plugins::ShapeLibrary libraryInFolder(const std::filesystem::path& folder,
                                                    const std::filesystem::path& scratch, Progress& progress);

/// Of a project, and so not a file.
[[nodiscard]] plugins::InputShape shapeInProject(const ShapeChoice& choice, const Site& site,
                                                 annotations::Blobs& blobs);
/// `which` is one of `projectLibraries`. Throws Error if that has no shape.
[[nodiscard]] plugins::ShapeLibrary libraryInProject(std::string_view which, const ProjectShapes& shapes,
                                                     const Site& site, annotations::Blobs& blobs);

}  // namespace lucerna::app::analysis
