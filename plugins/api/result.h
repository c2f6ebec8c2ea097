#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/geometry.h"
#include "core/id.h"
#include "core/mesh.h"
#include "plugins/api/field_values.h"
#include "plugins/api/gallery.h"

namespace lucerna::plugins {

/// Values are kept in these. People may be shown others, such as millimetres and per cent.
enum class Unit { None, Metres, SquareMetres, CubicMetres, Degrees, Seconds, Fraction };

/// A measure, a count, or words.
using Value = std::variant<double, std::int64_t, std::string>;

struct Figure {
  std::string key;  ///< In JSON, where dots nest: "a_to_b.mean".
  std::string label;
  Value value;
  Unit unit = Unit::None;
  std::string section;  ///< The heading that it stands under. Without one, it is a headline.
};

/// In JSON, an array with an object for each row.
struct Table {
  struct Column {
    std::string key;
    std::string label;
    Unit unit = Unit::None;
  };

  std::string key;
  std::string title;
  std::vector<Column> columns;
  std::vector<std::vector<Value>> rows;
};

/// A line through points.
struct Chart {
  struct Axis {
    std::string label;
    Unit unit = Unit::None;
    std::vector<double> values;
  };

  std::string title;
  Axis x;
  Axis y;
};

/// Counts in bins of equal width. The first and the last bin also take what lies beyond them.
struct Histogram {
  double from = 0;
  double to = 1;
  std::vector<std::uint64_t> counts;
};

/// A value for each point of one of the tool's scans. NaN means none, and is drawn grey.
struct Field {
  enum class Scale {
    Magnitude,  ///< From little to much.
    Signed,     ///< Two hues, about a neutral 0.
    Labels,     ///< Whole numbers that only tell things apart.
  };

  std::string key;  ///< The attribute's name in exported files: "distance".
  std::string title;
  ScanId scan;
  Unit unit = Unit::None;
  Scale scale = Scale::Magnitude;
  std::string withoutValue;  ///< What grey stands for: "Scanned only once".
  Histogram histogram;       ///< Its range is the colour map's too. Labels have none.
  std::shared_ptr<const FieldValues> values;
  bool picksPoints = false;  ///< Whether an export leaves out the points that have no value.
};

/// A rigid motion in the scene. In a project the host moves the scan by it, as an edit that can be undone.
struct Motion {
  ScanId scan;
  Transform transform;
};

/// A value for each cell of a `RotationGrid`.
struct Volume {
  std::string key;  ///< In the name of an exported file: "clearance".
  std::string title;
  Unit unit = Unit::None;
  std::filesystem::path file;  ///< As `writeVolume` makes it.
};

/// A mesh to show in the scene. If it has a pivot, the cells of the result's volumes turn it about that.
struct PosedMesh {
  std::string name;
  std::shared_ptr<const Mesh> mesh;
  std::optional<Uuid> replaces;  ///< A mesh of the project, which is hidden meanwhile.
  std::optional<Vector> pivot;
  std::vector<std::uint32_t> path;  ///< Cells to play, one after another.
};

/// What a tool found. The window shows it, the command line prints it, and the project keeps it.
struct Result {
  std::vector<std::string> remarks;  ///< Sentences: the formula, what the tool chose, what to beware of.
  std::vector<Figure> figures;
  std::vector<Table> tables;
  std::vector<Chart> charts;
  std::vector<Field> fields;  ///< The first is shown at once.
  std::optional<Motion> motion;
  std::vector<Volume> volumes;  ///< The first has bytes: 1 where the cell is blocked, and 0 where it is free.
  std::vector<PosedMesh> meshes;
  std::optional<Gallery> gallery;
};

}  // namespace lucerna::plugins
