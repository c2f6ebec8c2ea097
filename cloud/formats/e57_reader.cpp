#include "cloud/formats/e57_contents.h"
#include "cloud/formats/table.h"

namespace lucerna::cloud {
namespace {

/// Every row starts with a scan's coordinates, of either kind, and with whether they are invalid.
constexpr std::array<std::string_view, 4> cartesian{"cartesianX", "cartesianY", "cartesianZ",
                                                    "cartesianInvalidState"};
constexpr std::array<std::string_view, 4> spherical{"sphericalRange", "sphericalAzimuth",
                                                    "sphericalElevation", "sphericalInvalidState"};
constexpr std::size_t invalidColumn = 3;

/// All scans of a file as one table, with the fields of any of them. Those that a scan lacks are zero.
class E57Rows {
public:
  explicit E57Rows(const Reading& reading)
      : path_(reading.path), contents_(e57::readContents(path_, reading.progress)) {
    if (contents_.scans.empty()) throw emptyFile(path_);
    for (const e57::PosedScan& scan : contents_.scans) placeFields(scan);
    blockRows_ = (1 << 20) / sizeof(double) / columns_.size();
    for (std::size_t scan = 0; scan < contents_.scans.size(); ++scan) {
      for (std::uint64_t first = 0; first < contents_.scans[scan].points; first += blockRows_)
        blocks_.push_back({scan, first});
    }
  }

  [[nodiscard]] static Table table(const std::shared_ptr<const E57Rows>& rows) {
    return {.columns = rows->columns_,
            .blockCount = rows->blocks_.size(),
            .read = std::bind_front(&E57Rows::read, rows),
            .crs = rows->contents_.crs};
  }

private:
  struct Placing {
    bool isSpherical;
    std::vector<std::optional<std::size_t>> columns;  ///< By field.
  };
  struct Block {
    std::size_t scan;
    std::uint64_t first;
  };

  [[nodiscard]] std::size_t columnNamed(std::string_view name) const {
    return std::ranges::find(columns_, name, &Column::name) - columns_.begin();
  }

  void placeFields(const e57::PosedScan& scan) {
    const auto hasAll = [&](std::span<const std::string_view> names) {
      return std::ranges::all_of(names.first(3), [&](std::string_view name) {
        return std::ranges::count(scan.fields, name, &e57::Field::name) > 0;
      });
    };
    if (!hasAll(cartesian) && !hasAll(spherical))
      throw damagedFile(path_, "one of its scans has no coordinates");
    Placing& placing = placings_.emplace_back(Placing{!hasAll(cartesian)});
    const auto& used = placing.isSpherical ? spherical : cartesian;
    for (const e57::Field& field : scan.fields) {
      std::optional<std::size_t>& column = placing.columns.emplace_back();
      if (const auto* found = std::ranges::find(used, field.name); found != used.end()) {
        column = found - used.begin();
      } else if (!field.name.empty() && !field.name.starts_with("spherical")) {
        column = columnNamed(field.name);
        if (column == columns_.size()) columns_.push_back({field.name, field.floating});
        if (columns_[*column].type != field.floating) columns_[*column].type.reset();
      }
    }
    if (columns_.size() > maxColumns) throw tooManyColumns(path_);
  }

  void read(std::size_t index, const RowSink& sink) const {
    const Block block = blocks_[index];
    const e57::PosedScan& scan = contents_.scans[block.scan];
    const Placing& placing = placings_[block.scan];
    const std::size_t width = columns_.size();
    std::vector<double> rows(std::min(blockRows_, scan.points - block.first) * width);
    e57::Pages pages(path_);
    for (std::size_t i = 0; i < scan.fields.size(); ++i) {
      if (!placing.columns[i]) continue;
      const e57::Field& field = scan.fields[i];
      const std::span<double> values = std::span(rows).subspan(*placing.columns[i]);
      field.read(pages, block.first, values, width);
      for (std::size_t at = 0; field.darkest < field.brightest && at < values.size(); at += width) {
        values[at] =
            65535 * std::clamp((values[at] - field.darkest) / (field.brightest - field.darkest), 0.0, 1.0);
      }
    }
    pose(scan.pose, placing.isSpherical, rows);
    sink(rows);
  }

  void pose(const Transform& pose, bool isSpherical, std::span<double> rows) const {
    const std::size_t normal = columnNamed("normalX");
    const bool hasNormals = normal + 2 < columns_.size() && columnNamed("normalZ") == normal + 2;
    for (std::size_t at = 0; at < rows.size(); at += columns_.size()) {
      Eigen::Map<Vector> position(&rows[at]);
      if (isSpherical) {
        const double azimuth = position[1];
        const double elevation = position[2];
        position = position[0] * Vector(std::cos(elevation) * std::cos(azimuth),
                                        std::cos(elevation) * std::sin(azimuth), std::sin(elevation));
      }
      position = rows[at + invalidColumn] == 0 ? Vector(pose * position) : Vector::Constant(NAN);
      if (hasNormals) Eigen::Map<Vector>(&rows[at + normal], 3) = pose.linear() * Vector(&rows[at + normal]);
    }
  }

  std::filesystem::path path_;
  e57::Contents contents_;
  std::vector<Column> columns_{{"x"}, {"y"}, {"z"}, {}};
  std::vector<Placing> placings_;
  std::uint64_t blockRows_ = 0;
  std::vector<Block> blocks_;
};

}  // namespace

std::unique_ptr<PointSource> readE57(const Reading& reading) {
  return pointsOf(E57Rows::table(std::make_shared<const E57Rows>(reading)), reading);
}

}  // namespace lucerna::cloud
