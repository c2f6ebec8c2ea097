#include "cloud/formats/line_reader.h"
#include "cloud/formats/text_table.h"

namespace lucerna::cloud {
namespace {

/// Leica's PTX: each scan is its grid's columns and rows, the scanner's position and axes, a 4 x 4 pose for
/// row vectors, and a line for every cell of the grid.
class PtxScans {
public:
  explicit PtxScans(const Reading& reading) : lines_(reading.path) {
    while (const std::optional<std::string_view> line = lines_.nextFilled()) {
      reading.progress.advance(0);
      const std::uint64_t columns = count(line);
      const std::uint64_t cells = columns * count(lines_.nextFilled());
      lines_.skipFilled(4);
      const Transform pose = readPose();
      const std::uint64_t begin = lines_.offset();
      std::uint64_t found = 0;
      if (cells > 0 && readFields()) found = 1 + lines_.skipFilled(cells - 1);
      if (found < cells) throw truncatedFile(reading.path, cells, found);
      if (cells > 0) shape.fields = std::max(shape.fields, fields_.size());
      appendBlocks(blocks, {begin, lines_.offset()});
      poses.resize(blocks.size(), pose);
    }
  }

  std::vector<TextRange> blocks;
  std::vector<Transform> poses;  ///< One a block.
  RowShape shape{.fields = 3, .leastFields = 3};

private:
  [[nodiscard]] std::uint64_t count(std::optional<std::string_view> line) const {
    const std::optional<std::uint64_t> count = countIn(line.value_or(""));
    if (count && *count <= UINT32_MAX) return *count;
    throw lines_.badLine("should give the size of a PTX scan's grid. Export the file again.");
  }

  bool readFields() {
    const std::string_view line = lines_.nextFilled().value_or("");
    if (line.find(',') != std::string_view::npos) shape.dialect.decimalMark = ',';
    splitFields(line, shape.dialect, fields_);
    return !fields_.empty();
  }

  Transform readPose() {
    Transform pose = Transform::Identity();
    for (int column = 0; column < 4; ++column) {
      readFields();
      for (int axis = 0; axis < 3; ++axis)
        pose(axis, column) = fields_.size() == 4 ? fields_[axis].value : NAN;
      if (!pose.matrix().allFinite())
        throw lines_.badLine("should be four numbers of a PTX scan's pose. Export the file again.");
    }
    return pose;
  }

  LineReader lines_;
  std::vector<Field> fields_;
};

}  // namespace

std::unique_ptr<PointSource> readPtx(const Reading& reading) {
  PtxScans scans(reading);
  std::vector<Column> columns{{"x"},     {"y"},    {"z"},  {"intensity"}, {"red"},
                              {"green"}, {"blue"}, {"nx"}, {"ny"},        {"nz"}};
  if (scans.shape.fields == 6) columns.erase(columns.begin() + 3);
  scans.shape.fields = std::min(scans.shape.fields, columns.size());
  columns.resize(scans.shape.fields);
  const bool hasNormals = columns.size() == 10;
  const auto place = [poses = std::move(scans.poses), hasNormals](std::size_t block, double* row) {
    Eigen::Map<Vector> position(row);
    const bool noReturn = position == Vector::Zero();
    position = noReturn ? Vector::Constant(NAN) : Vector(poses[block] * position);
    if (hasNormals) Eigen::Map<Vector>(row + 7) = poses[block].linear() * Vector(row + 7);
  };
  return pointsOf(
      edited(textTable(reading.path, std::move(columns), scans.shape, std::move(scans.blocks)), place),
      reading);
}

}  // namespace lucerna::cloud
