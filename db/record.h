#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/id.h"

namespace lucerna::db {

enum class Kind {
  World,
  Scan,
  View,
  Type,
  Group,
  Annotation,
  Waypoint,
  Tour,
  Result,
  Mesh,
  NamedView,
  Measurement
};

/// What project.json and the database call each kind.
inline constexpr std::array<std::string_view, 12> kindNames{
    "worlds",    "scans", "views",   "types",  "groups",      "annotations",
    "waypoints", "tours", "results", "meshes", "named_views", "measurements"};

[[nodiscard]] constexpr std::string_view nameOf(Kind kind) {
  return kindNames[static_cast<std::size_t>(kind)];
}

/// Throws Error if there is none.
[[nodiscard]] Kind kindNamed(std::string_view name);

/// One change to a project: the `number`th that was made in the working copy `origin`.
struct Edit {
  Uuid origin;
  std::int64_t number = 0;

  friend bool operator==(const Edit&, const Edit&) = default;
};

/// The edits that a state of a project has taken in, as a count for each working copy: a version vector.
struct Revision {
  std::map<Uuid, std::int64_t> edits;

  [[nodiscard]] std::int64_t of(const Uuid& origin) const;
  [[nodiscard]] bool includes(const Edit& edit) const { return edit.number <= of(edit.origin); }
  [[nodiscard]] bool includes(const Revision& other) const;
  void add(const Edit& edit);
};

/// A value of any kind as it is stored. Saving, loading and merging treat all
/// kinds alike.
struct Record {
  using Key = std::pair<Kind, Uuid>;

  Kind kind;
  Uuid id;
  std::string body;  ///< A JSON object. Equal values have equal text.
  std::int64_t version = 1;
  Edit edit;  ///< The last that changed it.

  [[nodiscard]] Key key() const { return {kind, id}; }

  friend bool operator==(const Record&, const Record&) = default;
};

/// What the database and the folder need to know of a record's body.
struct Mentions {
  std::string title;               ///< Of an annotation or a tour.
  std::vector<std::string> blobs;  ///< Their hashes.
};
[[nodiscard]] Mentions mentionsOf(const Record& record);

/// All of a project but its blobs and its scans' points.
struct Contents {
  Uuid project;
  Revision revision;
  std::vector<Record> records;

  [[nodiscard]] std::map<Record::Key, const Record*> byKey() const;
};

}  // namespace lucerna::db
