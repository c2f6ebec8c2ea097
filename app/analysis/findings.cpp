#include "app/analysis/findings.h"

#include <future>

#include "app/analysis/comparable.h"
#include "app/analysis/inputs.h"
#include "core/selection_bytes.h"
#include "mesh/load_mesh.h"

namespace lucerna::app::analysis {

namespace fs = std::filesystem;

namespace {

/// The cache is on a disk, which the temporary folder may not be.
std::shared_ptr<const TemporaryFolder> makeScratch() {
  const auto in = [](const fs::path& parent) {
    TemporaryFolder::removeAbandoned(parent);
    return std::make_shared<TemporaryFolder>(parent);
  };
  try {
    return in(cacheFolder());
  } catch (const Error&) {
    return in(fs::temp_directory_path());
  }
}

bool isScan(const Input& input, const ShapeChoice& choice) {
  const auto* path = std::get_if<fs::path>(&choice);
  return std::holds_alternative<ScanId>(choice) ||
         (path != nullptr && input.kind == Input::Kind::MeshOrScan && !mesh::isMeshFile(*path));
}

/// The request's own scans, and after them the shapes that are scans.
std::vector<ScanChoice> allScansOf(const ToolEntry& tool, const Request& request) {
  std::vector<ScanChoice> scans = request.scans;
  for (const Input& input : tool.inputs) {
    if (!input.isShape() || !isScan(input, request.shapes.at(input.name))) continue;
    const ShapeChoice& choice = request.shapes.at(input.name);
    const auto* id = std::get_if<ScanId>(&choice);
    scans.push_back(id != nullptr ? ScanChoice(*id) : std::get<fs::path>(choice));
  }
  return scans;
}

plugins::InputMesh meshOf(const ShapeChoice& choice, const World& world, annotations::Blobs* blobs) {
  const auto* stored = std::get_if<ProjectMesh>(&choice);
  if (stored != nullptr && blobs == nullptr)
    throw Error("'{}' belongs to a project. Add --project.", stored->name);
  Mesh loaded = stored != nullptr ? storedMesh(stored->mesh.value(), *blobs)
                                  : mesh::loadMesh(std::get<fs::path>(choice));
  const ProjectMesh place =
      stored != nullptr ? *stored : placeOf(loaded, std::get<fs::path>(choice).filename(), world);
  const Transform toScene = meshToScene(place, loaded.box().center(), world);
  for (Vector& vertex : loaded.vertices) vertex = toScene * vertex;
  return {place.name, std::make_shared<const Mesh>(std::move(loaded)),
          stored != nullptr ? std::optional(stored->id.uuid) : std::nullopt};
}

/// `findings` has the scans of `allScansOf`.
Shapes shapesOf(const ToolEntry& tool, const Findings& findings, annotations::Blobs* blobs) {
  Shapes shapes;
  std::size_t scan = findings.request.scans.size();
  for (const Input& input : tool.inputs) {
    if (!input.isShape()) continue;
    const ShapeChoice& choice = findings.request.shapes.at(input.name);
    shapes[input.name] = isScan(input, choice) ? plugins::MeshOrScan(findings.scans.at(scan++))
                                               : meshOf(choice, findings.world, blobs);
  }
  return shapes;
}

struct RunInProject {
  const Site& site;
  annotations::Blobs& blobs;
  const ProjectShapes& own;
};

/// `project` is null in a run on files.
void addShapesAndLibraries(Shapes& shapes, const ToolEntry& tool, const Findings& findings,
                           const RunInProject* project, Progress& progress) {
  const Request& request = findings.request;
  const fs::path& scratch = findings.scratch->path();
  for (const Input& input : tool.inputs) {
    if (input.kind == Input::Kind::Shape) {
      const ShapeChoice& choice = request.shapes.at(input.name);
      shapes[input.name] = project == nullptr || std::holds_alternative<fs::path>(choice)
                               ? shapeInFile(std::get<fs::path>(choice), scratch)
                               : shapeInProject(choice, project->site, project->blobs);
    } else if (input.kind == Input::Kind::Library) {
      const auto given = request.arguments.find(input.name);
      const auto& word =
          std::get<std::string>(given != request.arguments.end() ? given->second : input.preset.value());
      shapes[input.name] = project != nullptr && std::ranges::count(projectLibraries, word) > 0
                               ? libraryInProject(word, project->own, project->site, project->blobs)
                               : libraryInFolder(word, scratch, progress);
    }
  }
}

bool hasPairs(const Request& request) {
  return std::ranges::any_of(request.arguments, [](const auto& argument) {
    const auto* pairs = std::get_if<std::vector<WorldPair>>(&argument.second);
    return pairs != nullptr && !pairs->empty();
  });
}

/// `findings` has all but its result, of which it has only the host's remarks.
Findings completed(Findings findings, const ToolEntry& tool, const Shapes& shapes, const cuda::Device& device,
                   Progress& progress) {
  const fs::path folder = findings.scratch->path() / "tool";
  fs::create_directory(folder);
  plugins::Result result =
      bound(tool, findings.request, findings.scans, findings.world, shapes)
          ->run({device, progress, folder, findings.request.memoryBytes, findings.world});
  checkResult(result, findings.scans);
  result.remarks.insert(result.remarks.end(), findings.result.remarks.begin(), findings.result.remarks.end());
  findings.result = std::move(result);
  return findings;
}

std::vector<plugins::InputScan> inputsOf(std::span<const ScanChoice> scans, const Site& site) {
  std::vector<plugins::InputScan> inputs(scans.size());
  std::ranges::transform(scans, inputs.begin(), [&](const ScanChoice& choice) {
    if (const auto* path = std::get_if<fs::path>(&choice))
      throw Error("'{}' is no mesh, and the project has no scan of that name. Add it to the project first.",
                  path->string());
    return inputOf(openScan(site, std::get<ScanId>(choice)));
  });
  return inputs;
}

void applyRegions(Findings& findings, std::span<const Region> regions,
                  std::optional<plugins::RegionFilter> plugins::InputScan::* member, const Site& site,
                  annotations::Blobs& blobs) {
  for (const Region& region : regions) {
    const Selection cells =
        selectionFromBytes(std::as_bytes(std::span<const char>(blobs.read(region.cells))));
    for (plugins::InputScan& scan : findings.scans) {
      std::optional<plugins::RegionFilter>& filter = scan.*member;
      addRegion(filter ? *filter : filter.emplace(), cells, scan, site);
    }
  }
}

/// Converts files to the coordinates of the first that has a CRS.
void placeFiles(Findings& findings) {
  std::vector<FramedScan> framed;
  framed.reserve(findings.scans.size());
  for (plugins::InputScan& scan : findings.scans) {
    const cloud::ScanInfo& info = scan.points->info();
    const ScanFrame frame{info.crs, cloud::unitsAt(info.crs, info.bounds.center()), info.bounds.center()};
    if (findings.world.crs.empty()) findings.world = frame.world();
    scan.scanToScene = frame.toScene(findings.world);
    framed.push_back({scan, frame, scan.scanToScene});
  }
  findings.result.remarks = requireComparable(framed, findings.world, hasPairs(findings.request));
}

}  // namespace

const plugins::InputScan& Findings::scanOf(const plugins::Field& field) const {
  const auto scan = std::ranges::find(scans, field.scan, &plugins::InputScan::id);
  if (scan == scans.end() || !field.values)
    throw Error("The scan of '{}' is missing, or has been replaced since. Run {} again.", field.title, title);
  return *scan;
}

std::vector<std::string> remarksOnCoordinates(const Request& request, const Site& site) {
  const std::vector<plugins::InputScan> inputs = inputsOf(request.scans, site);
  std::vector<FramedScan> framed;
  framed.reserve(inputs.size());
  for (const plugins::InputScan& input : inputs) {
    const SiteScan& scan = *site.find(input.id);
    framed.push_back({input, {scan.placed.scan->info().crs, scan.units}, scan.unplacedToScene});
  }
  return requireComparable(framed, site.world, hasPairs(request));
}

Findings run(const ToolEntry& tool, const Request& request, const Site& site, annotations::Blobs& blobs,
             Progress& progress, const ProjectShapes& own) {
  check(tool, request);
  if (request.ignoresCrs)
    throw Error("A project's scans keep their coordinate systems. Use --ignore-crs on files.");
  Findings findings{makeScratch(), tool.description.title, request, site.world};
  findings.scans = inputsOf(allScansOf(tool, request), site);
  findings.result.remarks = remarksOnCoordinates(request, site);
  applyRegions(findings, request.within, &plugins::InputScan::within, site, blobs);
  applyRegions(findings, request.excluded, &plugins::InputScan::excluded, site, blobs);
  Shapes shapes = shapesOf(tool, findings, &blobs);
  const RunInProject project{site, blobs, own};
  addShapesAndLibraries(shapes, tool, findings, &project, progress);
  return completed(std::move(findings), tool, shapes, cuda::Device::choose(request.device), progress);
}

Findings run(const ToolEntry& tool, const Request& request, Progress& progress) {
  check(tool, request);
  if (!request.within.empty() || !request.excluded.empty())
    throw Error("Regions belong to a project. Add --project.");
  // CUDA starts while the files are read, unless its failure would make reading them a waste.
  auto device = std::async(std::launch::async, [&] { return &cuda::Device::choose(request.device); }).share();
  if (request.device == cuda::DeviceChoice::Cuda) device.get();

  Findings findings{makeScratch(), tool.description.title, request};
  findings.scans.reserve(request.scans.size());
  for (const ScanChoice& choice : allScansOf(tool, request)) {
    const auto& path = std::get<fs::path>(choice);
    auto points =
        plugins::NumberedPoints::open(path, findings.scratch->path(), request.memoryBytes / 4, progress);
    if (points->info().points == 0)
      throw Error("'{}' has no valid points. Choose another file.", path.string());
    findings.scans.push_back({.name = path, .points = std::move(points)});
  }
  if (request.ignoresCrs) {
    findings.result.remarks = {"Coordinates were taken as they are stored, as if they were metres."};
  } else {
    placeFiles(findings);
  }
  Shapes shapes = shapesOf(tool, findings, nullptr);
  addShapesAndLibraries(shapes, tool, findings, nullptr, progress);
  return completed(std::move(findings), tool, shapes, *device.get(), progress);
}

db::ProjectScan movedScan(const Site& site, const plugins::Motion& motion) {
  const SiteScan& scan = openScan(site, motion.scan);
  const Eigen::Translation3d middle(scan.unplacedToScene * scan.sample->mainBounds().center());
  db::ProjectScan moved = scan.record;
  moved.placement = middle.inverse() * motion.transform * middle * scan.record.placement;
  return moved;
}

}  // namespace lucerna::app::analysis
