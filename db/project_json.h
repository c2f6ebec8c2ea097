#pragma once

#include <filesystem>

#include "annotations/json.h"
#include "core/viewpoint.h"
#include "core/world.h"
#include "db/project_scan.h"
#include "db/record.h"

// A project's values as the JSON bodies of records. docs/projects.md has the format.
namespace lucerna::db {

/// These throw Error for a value that could not be read back as it is.
[[nodiscard]] Record toRecord(const annotations::Annotation& annotation);
[[nodiscard]] Record toRecord(const annotations::Group& group);
[[nodiscard]] Record toRecord(const annotations::Type& type);
[[nodiscard]] Record toRecord(const annotations::Waypoint& waypoint);
[[nodiscard]] Record toRecord(const annotations::Tour& tour);
[[nodiscard]] Record toRecord(const annotations::KeptResult& result);
[[nodiscard]] Record toRecord(const annotations::ProjectMesh& mesh);
[[nodiscard]] Record toRecord(const annotations::Measurement& measurement);
[[nodiscard]] Record toRecord(const annotations::NamedView& view);
[[nodiscard]] Record toRecord(const ProjectScan& scan, const std::filesystem::path& projectFolder);
/// For a scan that is `stored` already. A folder that stays keeps its spelling, which colleagues share,
/// whatever links it leads through on this machine.
[[nodiscard]] Record toRecord(const ProjectScan& scan, const std::filesystem::path& projectFolder,
                              const Record& stored);
[[nodiscard]] Record toRecord(const Viewpoint& home);
[[nodiscard]] Record toRecord(const World& world);

/// For the values that Changes has.
template <class Value>
[[nodiscard]] Value valueOf(const Record& record) {
  Value value = annotations::fromJson(decltype(Value::id){record.id}, record.body);
  if constexpr (requires { value.version; }) value.version = record.version;
  return value;
}
template <class Value>
inline constexpr Kind kindOf = std::is_same_v<Value, annotations::Type>          ? Kind::Type
                               : std::is_same_v<Value, annotations::Group>       ? Kind::Group
                               : std::is_same_v<Value, annotations::Waypoint>    ? Kind::Waypoint
                               : std::is_same_v<Value, annotations::Tour>        ? Kind::Tour
                               : std::is_same_v<Value, annotations::KeptResult>  ? Kind::Result
                               : std::is_same_v<Value, annotations::ProjectMesh> ? Kind::Mesh
                               : std::is_same_v<Value, annotations::NamedView>   ? Kind::NamedView
                               : std::is_same_v<Value, annotations::Measurement> ? Kind::Measurement
                                                                                 : Kind::Annotation;

[[nodiscard]] ProjectScan scanOf(const Record& record, const std::filesystem::path& projectFolder);
[[nodiscard]] Viewpoint viewOf(const Record& record);
[[nodiscard]] World worldOf(const Record& record);

/// The id of the world and of the home view, in every project.
inline constexpr Uuid soleId{};

/// A version that lost a conflict, as a new record whose name says so.
[[nodiscard]] Record asOtherVersion(const Record& record);

/// From JSON of any origin. It goes by way of the value, which checks it and makes its text canonical.
[[nodiscard]] Record checkedRecord(Kind kind, const Uuid& id, std::string_view json);

}  // namespace lucerna::db
