#include "cloud/formats/table.h"

#include "cloud/bad_file.h"
#include "cloud/bytes.h"
#include "cloud/formats/column_names.h"
#include "cloud/formats/prj_file.h"
#include "cloud/formats/value_range.h"
#include "cloud/parallel.h"

namespace lucerna::cloud {
namespace {

/// How a column reaches the record: (value - origin) * factor, as that type.
struct Transfer {
  std::size_t column;
  std::size_t byteOffset;
  ValueType type;
  double origin = 0;
  double factor = 1;

  void apply(std::span<const double> rows, std::size_t width, std::byte* to, std::size_t recordSize) const {
    to += byteOffset;
    visitType(type, [&, self = *this]<class Value>(Value) {
      for (std::size_t at = self.column; at < rows.size(); at += width, to += recordSize) {
        double value = (rows[at] - self.origin) * self.factor;
        if constexpr (std::is_integral_v<Value> && sizeof(Value) < 8)
          value = std::isnan(value) ? 0 : rounded(value);
        store(to, static_cast<Value>(value));
      }
    });
  }
};

class TableSource final : public PointSource {
public:
  TableSource(Table table, const Reading& reading) : table_(std::move(table)), width_(table_.columns.size()) {
    for (const Column& column : table_.columns) names_.push_back(usualName(column.name));
    const std::optional<CoordinateColumns> coordinates = findCoordinates(names_);
    if (!coordinates)
      throw badFile(reading.path, "its points have no x, y and z. Export it again with all three.");
    xyz_ = coordinates->xyz;

    const std::vector<ValueRange> ranges = measure(reading);
    addPosition(ranges, reading.path);
    addColour(ranges);
    for (std::size_t column = 0; column < width_; ++column) {
      if (names_[column].empty() || (ranges[column].empty() && !table_.columns[column].type)) continue;
      const bool turnable = names_[column].starts_with("Normal");  // Whole numbers would not do once turned.
      const ValueType type = ranges[column].type(table_.columns[column].type, turnable);
      transfers_.push_back({column, info_.layout.recordSize(), type});
      info_.layout.add(
          {info_.layout.unusedName(names_[column] == "rgb" ? "packed rgb" : names_[column]), type});
    }
    info_.name = reading.path.stem();
    info_.crs = table_.crs.empty() ? crsBeside(reading.path) : table_.crs;
    const bool inDegrees =
        coordinates->geographic && ranges[xyz_[0]].within(-180, 360) && ranges[xyz_[1]].within(-90, 90);
    if (info_.crs.empty() && inDegrees) info_.crs = "EPSG:4326";
  }

  [[nodiscard]] const ScanInfo& info() const override { return info_; }
  [[nodiscard]] std::size_t blockCount() const override { return table_.blockCount; }

  std::uint64_t read(std::size_t block, const RecordSink& sink) const override {
    const std::size_t recordSize = info_.layout.recordSize();
    std::vector<std::byte> records;
    return readValid(block, [&](std::span<double> rows) {
      records.resize(rows.size() / width_ * recordSize);
      for (const Transfer& transfer : transfers_) transfer.apply(rows, width_, records.data(), recordSize);
      sink(records);
    });
  }

private:
  /// Returns how many rows it left out.
  [[nodiscard]] std::uint64_t readValid(std::size_t block, const RowSink& sink) const {
    std::uint64_t skipped = 0;
    table_.read(block, [&](std::span<double> rows) {
      double* kept = rows.data();
      for (const double *row = kept, *end = row + rows.size(); row != end; row += width_) {
        if (!std::isfinite(row[xyz_[0]] + row[xyz_[1]] + row[xyz_[2]])) {
          ++skipped;
          continue;
        }
        if (kept != row) std::copy_n(row, width_, kept);
        kept += width_;
      }
      if (kept != rows.data()) sink({rows.data(), kept});
    });
    return skipped;
  }

  std::vector<ValueRange> measure(const Reading& reading) {
    struct Share {
      std::vector<ValueRange> ranges;
      std::uint64_t points = 0;
      std::uint64_t skipped = 0;
    };
    std::vector<Share> shares(reading.threads, {std::vector<ValueRange>(width_)});
    reading.progress.begin("Measuring " + reading.path.filename().string(), table_.blockCount);
    forEachIndex(table_.blockCount, reading.threads, [&](std::size_t block, unsigned worker) {
      Share& share = shares[worker];
      share.skipped += readValid(block, [&](std::span<double> rows) {
        reading.progress.advance(0);
        share.points += rows.size() / width_;
        for (std::size_t column = 0; column < width_; ++column)
          share.ranges[column].add(rows.subspan(column), width_);
      });
      reading.progress.advance();
    });

    std::vector<ValueRange> ranges(width_);
    std::uint64_t rows = 0;
    for (const Share& share : shares) {
      info_.points += share.points;
      rows += share.points + share.skipped;
      for (std::size_t column = 0; column < width_; ++column) ranges[column].add(share.ranges[column]);
    }
    if (rows < table_.declaredRows) throw truncatedFile(reading.path, table_.declaredRows, rows);
    if (info_.points == 0) throw emptyFile(reading.path);
    return ranges;
  }

  void addPosition(std::span<const ValueRange> ranges, const std::filesystem::path& path) {
    for (int axis = 0; axis < 3; ++axis) {
      const ValueRange& range = ranges[xyz_[axis]];
      // One such value would round all others to nothing.
      if (!range.within(-1e15, 1e15)) {
        throw badFile(
            path,
            "it has a coordinate of {:g}, which no scan can. Remove that point, or export the file again.",
            -range.min > range.max ? range.min : range.max);
      }
      const AxisSteps steps = range.steps();
      info_.quantisation.scale[axis] = steps.scale;
      info_.quantisation.offset[axis] = steps.offset;
      info_.bounds.min()[axis] = range.min;
      info_.bounds.max()[axis] = range.max;
      transfers_.push_back(
          {xyz_[axis], axis * sizeof(std::int32_t), ValueType::Int32, steps.offset, 1 / steps.scale});
      names_[xyz_[axis]].clear();
    }
  }

  /// Colours from 0 to 1, 255 or 65535 are all stored with 16 bits.
  void addColour(std::span<const ValueRange> ranges) {
    std::vector<std::size_t> channels;
    ValueRange range;
    for (const char* name : {"red", "green", "blue"}) {
      channels.push_back(std::ranges::find(names_, name) - names_.begin());
      if (channels.back() == width_) return;
      range.add(ranges[channels.back()]);
    }
    if (!range.within(0, 65535)) return;
    const ValueType declared = table_.columns[channels[0]].type.value_or(ValueType::Float);
    double factor = range.max <= 255 ? 257 : 1;
    if (range.max <= 1 && (declared == ValueType::Float || declared == ValueType::Double)) factor = 65535;
    for (std::size_t i = 0; i < channels.size(); ++i) {
      transfers_.push_back({channels[i], info_.layout.recordSize() + 2 * i, ValueType::UInt16, 0, factor});
      names_[channels[i]].clear();
    }
    info_.layout.add({"rgb", ValueType::UInt16, 3});
  }

  Table table_;
  std::size_t width_;
  std::vector<std::string> names_;  ///< Of the columns that have no place in the record yet.
  std::array<std::size_t, 3> xyz_{};
  std::vector<Transfer> transfers_;
  ScanInfo info_;
};

}  // namespace

Table edited(Table table, std::function<void(std::size_t block, double* row)> edit) {
  table.read = [read = std::move(table.read), edit = std::move(edit), width = table.columns.size()](
                   std::size_t block, const RowSink& sink) {
    read(block, [&](std::span<double> rows) {
      for (std::size_t at = 0; at < rows.size(); at += width) edit(block, &rows[at]);
      sink(rows);
    });
  };
  return table;
}

std::unique_ptr<PointSource> pointsOf(Table table, const Reading& reading) {
  if (table.columns.size() > maxColumns) throw tooManyColumns(reading.path);
  return std::make_unique<TableSource>(std::move(table), reading);
}

}  // namespace lucerna::cloud
