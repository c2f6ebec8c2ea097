#include "db/project_json.h"

#include <nlohmann/json.hpp>

#include "core/error.h"

namespace lucerna::db {
namespace {

namespace fs = std::filesystem;
using annotations::Annotation;
using annotations::Json;
using annotations::withoutNul;
using PlacementRows = Eigen::Matrix<double, 3, 4, Eigen::RowMajor>;

constexpr std::string_view otherVersion = " (other version)";

template <class Matrix>
Json numbers(const Matrix& matrix) {
  if (!matrix.allFinite()) throw Error("Cannot store a coordinate that is not finite. Give a number.");
  return std::vector<double>(matrix.data(), matrix.data() + matrix.size());
}

template <class Matrix>
Matrix matrixOf(const Json& json) {
  return Matrix(json.get<std::array<double, Matrix::SizeAtCompileTime>>().data());
}

Record recordOf(Kind kind, const Uuid& id, const Json& body) {
  try {
    return {kind, id, body.dump()};
  } catch (const Json::type_error&) {
    throw Error("Cannot store {:.200}: a name or text is not UTF-8. Rename or convert it.",
                body.dump(-1, ' ', false, Json::error_handler_t::replace));
  }
}

/// A team's server may be a stranger's, and copying a value that is nested without end would recurse so.
Json parsedBody(std::string_view text) {
  constexpr int maxDepth = 32;
  return Json::parse(text, [](int depth, Json::parse_event_t, const Json&) {
    if (depth > maxDepth) throw Error("A record is nested more than {} deep.", +maxDepth);
    return true;
  });
}

/// The scan's folder goes in and out as it is stored.
Record storedScanRecord(const ProjectScan& scan) {
  Json body{{"name", withoutNul(scan.name)},
            {"folder", withoutNul(scan.folder.native())},
            {"visible", scan.visible},
            {"placement", numbers(PlacementRows(scan.placement.affine()))}};
  if (scan.url) body["url"] = scan.url->text();
  return recordOf(Kind::Scan, scan.id.uuid, body);
}

ProjectScan storedScanFrom(const Uuid& id, const Json& body) {
  ProjectScan scan{ScanId{id}, body.at("name").get<std::string>(), body.at("folder").get<std::string>(),
                   body.at("visible").get<bool>()};
  scan.placement.affine() = matrixOf<PlacementRows>(body.at("placement"));
  if (body.contains("url")) scan.url = WebAddress::parse(body.at("url").get<std::string>());
  return scan;
}

Record viewRecord(const Uuid& id, const Viewpoint& view) {
  return recordOf(Kind::View, id, {{"eye", numbers(view.eye)}, {"target", numbers(view.target)}});
}

Viewpoint viewFrom(const Json& body) {
  return {matrixOf<Vector>(body.at("eye")), matrixOf<Vector>(body.at("target"))};
}

Record worldRecord(const Uuid& id, const World& world) {
  if (!(std::min(world.metresPerUnit.minCoeff(), world.metresPerLength) > 0))
    throw Error("A unit has no length.");
  return recordOf(Kind::World, id,
                  {{"crs", withoutNul(world.crs)},
                   {"metres_per_unit", numbers(world.metresPerUnit)},
                   {"metres_per_length", world.metresPerLength}});
}

World worldFrom(const Json& body) {
  return {body.at("crs").get<std::string>(), matrixOf<Vector>(body.at("metres_per_unit")),
          body.at("metres_per_length").get<double>()};
}

}  // namespace

Record toRecord(const Annotation& annotation) {
  return recordOf(Kind::Annotation, annotation.id.uuid, toJson(annotation));
}

Record toRecord(const annotations::Group& group) {
  return recordOf(Kind::Group, group.id.uuid, toJson(group));
}

Record toRecord(const annotations::Type& type) {
  return recordOf(Kind::Type, type.id.uuid, toJson(type));
}

Record toRecord(const annotations::Waypoint& waypoint) {
  return recordOf(Kind::Waypoint, waypoint.id.uuid, toJson(waypoint));
}

Record toRecord(const annotations::Tour& tour) {
  return recordOf(Kind::Tour, tour.id.uuid, toJson(tour));
}

Record toRecord(const annotations::NamedView& view) {
  return recordOf(Kind::NamedView, view.id.uuid, toJson(view));
}

Record toRecord(const annotations::Measurement& measurement) {
  return recordOf(Kind::Measurement, measurement.id.uuid, toJson(measurement));
}

Record toRecord(const annotations::ProjectMesh& mesh) {
  return recordOf(Kind::Mesh, mesh.id.uuid, toJson(mesh));
}

Record toRecord(const annotations::KeptResult& result) {
  return recordOf(Kind::Result, result.id.uuid, toJson(result));
}

Record toRecord(const ProjectScan& scan, const fs::path& projectFolder) {
  ProjectScan stored = scan;
  stored.folder = fs::weakly_canonical(fs::absolute(scan.folder));
  const fs::path relative = stored.folder.lexically_relative(projectFolder);
  if (*relative.begin() != "..") stored.folder = relative;
  return storedScanRecord(stored);
}

Record toRecord(const ProjectScan& scan, const fs::path& projectFolder, const Record& stored) {
  ProjectScan kept = scan;
  kept.folder = storedScanFrom(stored.id, parsedBody(stored.body)).folder;
  return projectFolder / kept.folder == scan.folder ? storedScanRecord(kept) : toRecord(scan, projectFolder);
}

Record toRecord(const Viewpoint& home) {
  return viewRecord(soleId, home);
}

Record toRecord(const World& world) {
  return worldRecord(soleId, world);
}

World worldOf(const Record& record) {
  return worldFrom(parsedBody(record.body));
}

ProjectScan scanOf(const Record& record, const fs::path& projectFolder) {
  ProjectScan scan = storedScanFrom(record.id, parsedBody(record.body));
  scan.folder = projectFolder / scan.folder;
  return scan;
}

Viewpoint viewOf(const Record& record) {
  return viewFrom(parsedBody(record.body));
}

Record asOtherVersion(const Record& record) {
  Json body = parsedBody(record.body);
  if (record.kind == Kind::Scan) body["visible"] = false;
  for (const char* key : {"title", "name"}) {
    if (!body.contains(key)) continue;
    auto& label = body[key].get_ref<std::string&>();
    if (label.size() + otherVersion.size() <= annotations::maxTitleBytes) label += otherVersion;
  }
  return recordOf(record.kind, Uuid::random(), body);
}

Record checkedRecord(Kind kind, const Uuid& id, std::string_view json) {
  switch (kind) {
    case Kind::World: return worldRecord(id, worldFrom(parsedBody(json)));
    case Kind::Scan: return storedScanRecord(storedScanFrom(id, parsedBody(json)));
    case Kind::View: return viewRecord(id, viewFrom(parsedBody(json)));
    case Kind::Type: return toRecord(annotations::fromJson(annotations::TypeId{id}, json));
    case Kind::Group: return toRecord(annotations::fromJson(annotations::GroupId{id}, json));
    case Kind::Waypoint: return toRecord(annotations::fromJson(annotations::WaypointId{id}, json));
    case Kind::Tour: return toRecord(annotations::fromJson(annotations::TourId{id}, json));
    case Kind::Result: return toRecord(annotations::fromJson(annotations::ResultId{id}, json));
    case Kind::Mesh: return toRecord(annotations::fromJson(annotations::MeshId{id}, json));
    case Kind::NamedView: return toRecord(annotations::fromJson(annotations::ViewId{id}, json));
    case Kind::Measurement: return toRecord(annotations::fromJson(annotations::MeasurementId{id}, json));
    case Kind::Annotation: break;
  }
  return toRecord(annotations::fromJson(AnnotationId{id}, json));
}

}  // namespace lucerna::db
