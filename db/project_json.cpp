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

constexpr std::int64_t formatVersion = 1;
constexpr std::int64_t maxCount = std::int64_t{1} << 53;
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

std::int64_t countOf(const Json& json) {
  if (!json.is_number_unsigned() || json.get<std::uint64_t>() - 1 >= maxCount) {
    throw Error("A count is not a whole number from 1 up.");
  }
  return json.get<std::int64_t>();
}

Uuid uuidOf(const Json& json) {
  return Uuid::parse(json.get<std::string>());
}

Record recordOf(Kind kind, const Uuid& id, const Json& body) {
  try {
    return {kind, id, body.dump()};
  } catch (const Json::type_error&) {
    throw Error("Cannot store {:.200}: a name or text is not UTF-8. Rename or convert it.",
                body.dump(-1, ' ', false, Json::error_handler_t::replace));
  }
}

/// The scan's folder goes in and out as it is stored.
Record storedScanRecord(const ProjectScan& scan) {
  return recordOf(Kind::Scan, scan.id.uuid,
                  {{"name", withoutNul(scan.name)},
                   {"folder", withoutNul(scan.folder.native())},
                   {"visible", scan.visible},
                   {"placement", numbers(PlacementRows(scan.placement.affine()))}});
}

ProjectScan storedScanFrom(const Uuid& id, const Json& body) {
  ProjectScan scan{ScanId{id}, body.at("name").get<std::string>(), body.at("folder").get<std::string>(),
                   body.at("visible").get<bool>()};
  scan.placement.affine() = matrixOf<PlacementRows>(body.at("placement"));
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

/// Goes by way of the value, which checks it and makes its text canonical.
Record recordFrom(Kind kind, const Json& entry) {
  const Uuid id = uuidOf(entry.at("id"));
  Record record =
      kind == Kind::World   ? worldRecord(id, worldFrom(entry))
      : kind == Kind::Scan  ? storedScanRecord(storedScanFrom(id, entry))
      : kind == Kind::View  ? viewRecord(id, viewFrom(entry))
      : kind == Kind::Type  ? toRecord(annotations::fromJson(annotations::TypeId{id}, entry.dump()))
      : kind == Kind::Group ? toRecord(annotations::fromJson(annotations::GroupId{id}, entry.dump()))
                            : toRecord(annotations::fromJson(AnnotationId{id}, entry.dump()));
  record.version = countOf(entry.at("version"));
  record.edit = {uuidOf(entry.at("edit").at(0)), countOf(entry.at("edit").at(1))};
  return record;
}

Contents contentsFrom(const Json& json) {
  Contents contents{uuidOf(json.at("id"))};
  for (const auto& [origin, count] : json.at("revision").get_ref<const Json::object_t&>()) {
    contents.revision.add({Uuid::parse(origin), countOf(count)});
  }
  for (std::size_t kind = 0; kind < kindNames.size(); ++kind) {
    if (!json.contains(kindNames[kind]) && (kind == 3 || kind == 4)) continue;
    for (const Json& entry : json.at(std::string(kindNames[kind])).get_ref<const Json::array_t&>()) {
      contents.records.push_back(recordFrom(static_cast<Kind>(kind), entry));
      contents.revision.add(contents.records.back().edit);
    }
  }
  if (contents.byKey().size() != contents.records.size()) throw Error("Two entries have the same id.");
  return contents;
}

/// Copying a value recurses, and an ordered object copies its members as it grows.
void refuseDeepNesting(std::string_view text) {
  constexpr int maxDepth = 32;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = text[at];
    if (next == '\\') ++at;
    if (next == '"') quoted = !quoted;
    if (!quoted)
      depth += static_cast<int>(next == '[' || next == '{') - static_cast<int>(next == ']' || next == '}');
    if (depth > maxDepth) throw Error("It is nested more than {} deep.", maxDepth);
  }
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

Record toRecord(const ProjectScan& scan, const fs::path& projectFolder) {
  ProjectScan stored = scan;
  stored.folder = fs::weakly_canonical(fs::absolute(scan.folder));
  const fs::path relative = stored.folder.lexically_relative(projectFolder);
  if (*relative.begin() != "..") stored.folder = relative;
  return storedScanRecord(stored);
}

Record toRecord(const Viewpoint& home) {
  return viewRecord(soleId, home);
}

Record toRecord(const World& world) {
  return worldRecord(soleId, world);
}

World worldOf(const Record& record) {
  return worldFrom(Json::parse(record.body));
}

ProjectScan scanOf(const Record& record, const fs::path& projectFolder) {
  ProjectScan scan = storedScanFrom(record.id, Json::parse(record.body));
  scan.folder = projectFolder / scan.folder;
  return scan;
}

Viewpoint viewOf(const Record& record) {
  return viewFrom(Json::parse(record.body));
}

Record asOtherVersion(const Record& record) {
  Json body = Json::parse(record.body);
  if (record.kind == Kind::Scan) body["visible"] = false;
  for (const char* key : {"title", "name"}) {
    if (!body.contains(key)) continue;
    auto& label = body[key].get_ref<std::string&>();
    if (label.size() + otherVersion.size() <= annotations::maxTitleBytes) label += otherVersion;
  }
  return recordOf(record.kind, Uuid::random(), body);
}

std::string toText(const Contents& contents) {
  Json json{{"format", formatVersion}, {"id", contents.project.text()}, {"revision", Json::object()}};
  for (const auto& [origin, count] : contents.revision.edits) json["revision"][origin.text()] = count;
  for (const std::string_view kind : kindNames) json[std::string(kind)] = Json::array();
  for (const Record& record : contents.records) {
    Json entry{{"id", record.id.text()},
               {"version", record.version},
               {"edit", Json::array({record.edit.origin.text(), record.edit.number})}};
    entry.update(Json::parse(record.body));
    json[std::string(nameOf(record.kind))].push_back(std::move(entry));
  }
  return json.dump(1, '\t') + '\n';
}

Contents contentsOf(std::string_view text, const fs::path& file) {
  std::int64_t format = 0;
  try {
    refuseDeepNesting(text);
    const Json json = Json::parse(text);
    format = countOf(json.at("format"));
    if (format <= formatVersion) return contentsFrom(json);
  } catch (const std::exception& cause) {
    std::string_view what = cause.what();
    if (what.starts_with("[json.exception")) what.remove_prefix(what.find(' ') + 1);
    throw Error("Cannot open '{}': it is damaged ({:.200}). Restore it from a copy.", file.string(), what);
  }
  throw Error(
      "Cannot open '{}': it has format {}, from a newer Lucerna, and this one reads {}. Update Lucerna.",
      file.string(), format, formatVersion);
}

}  // namespace lucerna::db
