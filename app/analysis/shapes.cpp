#include "app/analysis/shapes.h"

#include <sys/stat.h>

#include <QDir>
#include <QStandardPaths>
#include <sstream>

#include "app/analysis/inputs.h"
#include "cloud/formats/column_names.h"
#include "cloud/open_points.h"
#include "cloud/parallel.h"
#include "core/selection_bytes.h"
#include "mesh/load_mesh.h"

namespace lucerna::app::analysis {

namespace fs = std::filesystem;
using plugins::InputShape;

namespace {

std::string digestOf(const std::string& text) {
  return annotations::ContentHash::of(std::as_bytes(std::span(text))).text().substr(0, 32);
}

/// The time of the last change to its status also tells when a copy with the old date has replaced it.
std::string stampOfFile(const fs::path& file) {
  struct stat facts{};
  if (stat(file.c_str(), &facts) != 0) return {};
  return fmt::format("{} {} {}.{};", facts.st_size, facts.st_mtim.tv_sec, facts.st_ctim.tv_sec,
                     facts.st_ctim.tv_nsec);
}

/// With that of the file that usually holds its bulk.
std::string stampOfShape(const fs::path& path) {
  if (const auto folder = cloud::scanFolderOf(path))
    return stampOfFile(*folder / "metadata.json") + stampOfFile(*folder / "octree.bin");
  return stampOfFile(path) + stampOfFile(fs::path(path).replace_extension(".bin"));
}

plugins::ShapePoints requirePoints(plugins::ShapePoints points, const std::string& name) {
  if (points.positions.empty()) throw Error("'{}' has no points. Choose another shape.", name);
  return points;
}

InputShape::Contents contentsOfFile(const fs::path& path, const fs::path& scratch, std::size_t most,
                                    Progress& progress) {
  if (mesh::isMeshFile(path)) return mesh::loadMesh(path);
  const auto source = cloud::openPoints({path, progress, cloud::availableThreads(), scratch});
  plugins::ShapePoints points = requirePoints(plugins::someOf(*source, most, progress), path);
  const std::string& crs = source->info().crs;
  const Eigen::Array3d metresPerUnit = cloud::unitsAt(crs, points.positions.front()).metresPerUnit;
  for (Vector& position : points.positions) position.array() *= metresPerUnit;
  return points;
}

bool namesShapeFile(const fs::path& file) {
  static const std::vector<std::string> ofScans = cloud::readableExtensions();
  return mesh::hasMeshExtension(file) ||
         std::ranges::count(ofScans, cloud::lowerCase(file.extension().string())) > 0;
}

void addShapesBelow(const fs::path& top, const fs::path& below, const fs::path& scratch,
                    std::vector<InputShape>& shapes, Progress& progress) try {
  for (const fs::directory_entry& entry : fs::directory_iterator(top / below)) {
    progress.advance(0);
    const fs::path name = below / entry.path().filename();
    std::error_code unknown;
    const bool isFolder = entry.is_directory(unknown);
    if (name.filename().string().starts_with('.') || entry.is_other(unknown)) continue;
    if (isFolder ? cloud::Scan::isFolder(entry.path()) : namesShapeFile(name)) {
      shapes.emplace_back(shapeInFile(top / name, scratch)).name = name;
    } else if (isFolder && !entry.is_symlink(unknown)) {
      addShapesBelow(top, name, scratch, shapes, progress);
    }
  }
} catch (const fs::filesystem_error& failure) {
  // It is reported as a shape that cannot be read.
  shapes.push_back({.name = below,
                    .path = top / below,
                    .read = [folder = top / below, cause = failure.code().message()](
                                std::size_t, Progress&) -> InputShape::Contents {
                      throw Error("Cannot look in '{}': {}. Check its permissions.", folder.string(), cause);
                    }});
}

/// The points in a region depend on the scans, and on how they stand to each other.
std::string stampOfScans(const Site& site) {
  std::ostringstream facts;
  for (const SiteScan& scan : site.scans) {
    if (scan.isOpen())
      facts << scan.record.id.text() << scan.placed.scan->info().points << scan.record.placement.matrix();
  }
  return digestOf(facts.str());
}

InputShape shapeOfRegion(const Region& region, const std::string& scansStamp, const Site& site,
                         annotations::Blobs& blobs) {
  const auto read = [region, &site, &blobs](std::size_t most, Progress& progress) {
    const Selection cells =
        selectionFromBytes(std::as_bytes(std::span<const char>(blobs.read(region.cells))));
    std::vector<plugins::InputScan> scans;
    for (const SiteScan& scan : site.scans) {
      if (!scan.isOpen() || std::ranges::count(cells.parts, scan.record.id, &SelectionPart::scan) == 0)
        continue;
      plugins::InputScan& input = scans.emplace_back(inputOf(scan));
      addRegion(input.within.emplace(), cells, input, site);
    }
    return requirePoints(plugins::someOf(scans, most, progress), region.title);
  };
  return {region.title, {}, region.id.text(), region.cells.text() + scansStamp, read};
}

InputShape shapeOfMesh(const ProjectMesh& place, const Site& site, annotations::Blobs& blobs) {
  return {place.name,
          {},
          place.id.text(),
          place.mesh.value().text(),
          [place, &site, &blobs](std::size_t, Progress&) {
            const Mesh stored = storedMesh(place.mesh.value(), blobs);
            Mesh placed;
            placed.add(stored, meshToScene(place, stored.box().center(), site.world));
            return placed;
          }};
}

InputShape shapeOfScan(ScanId id, const Site& site) {
  const SiteScan& scan = openScan(site, id);
  return {scan.record.name, {}, id.text(), stampOfScans(site), [&scan](std::size_t most, Progress& progress) {
            return requirePoints(plugins::someOf(std::array{inputOf(scan)}, most, progress),
                                 scan.record.name);
          }};
}

fs::path cacheOfLibrary(const fs::path& folder, std::string_view part) {
  return cacheFolder() / "libraries" / digestOf(fmt::format("{}\n{}", fs::canonical(folder).string(), part));
}

}  // namespace

fs::path cacheFolder() {
  return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)).filesystemPath() /
         "lucerna";
}

InputShape shapeInFile(const fs::path& path, const fs::path& scratch) {
  return {path.filename(), path, {}, stampOfShape(path), std::bind_front(contentsOfFile, path, scratch)};
}

plugins::ShapeLibrary libraryInFolder(const fs::path& folder, const fs::path& scratch, Progress& progress) {
  std::error_code failure;
  const fs::file_status status = fs::status(folder, failure);
  if (failure)
    throw Error("Cannot open the library '{}': {}. Check the path.", folder.string(), failure.message());
  plugins::ShapeLibrary library{folder, {}, cacheOfLibrary(folder, {})};
  progress.begin("Looking in " + folder.string(), 1);
  if (fs::is_directory(status) && !cloud::Scan::isFolder(folder)) {
    addShapesBelow(folder, {}, scratch, library.shapes, progress);
  } else {
    library.shapes = {shapeInFile(folder, scratch)};
  }
  if (library.shapes.empty())
    throw Error("There is no mesh or scan below '{}'. Choose another folder.", folder.string());
  std::ranges::sort(library.shapes, {}, &InputShape::name);
  return library;
}

InputShape shapeInProject(const ShapeChoice& choice, const Site& site, annotations::Blobs& blobs) {
  if (const auto* region = std::get_if<Region>(&choice))
    return shapeOfRegion(*region, stampOfScans(site), site, blobs);
  if (const auto* place = std::get_if<ProjectMesh>(&choice)) return shapeOfMesh(*place, site, blobs);
  return shapeOfScan(std::get<ScanId>(choice), site);
}

plugins::ShapeLibrary libraryInProject(std::string_view which, const ProjectShapes& shapes, const Site& site,
                                       annotations::Blobs& blobs) {
  plugins::ShapeLibrary library{shapes.folder.filename(), {}, cacheOfLibrary(shapes.folder, which)};
  const auto into = std::back_inserter(library.shapes);
  const std::string scansStamp = stampOfScans(site);
  if (which != "regions")
    std::ranges::transform(shapes.meshes, into,
                           [&](const ProjectMesh& place) { return shapeOfMesh(place, site, blobs); });
  if (which != "meshes")
    std::ranges::transform(shapes.regions, into, [&](const Region& region) {
      return shapeOfRegion(region, scansStamp, site, blobs);
    });
  if (library.shapes.empty())
    throw Error("The project has no {}. Add some, or choose a folder.",
                which == "project" ? "regions or meshes" : which);
  std::ranges::sort(library.shapes, {},
                    [](const InputShape& shape) { return std::tie(shape.name, shape.id); });
  return library;
}

}  // namespace lucerna::app::analysis
