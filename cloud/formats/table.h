#pragma once

#include <bit>

#include "cloud/bad_file.h"
#include "cloud/formats/readers.h"

namespace lucerna::cloud {

inline constexpr std::size_t maxColumns = 1000;

[[nodiscard]] inline Error tooManyColumns(const std::filesystem::path& path) {
  return badFile(path, "its points have more than {} values each. Export it with fewer attributes.",
                 maxColumns);
}

struct Column {
  std::string name;               ///< As the file has it. Empty for a column to leave out.
  std::optional<ValueType> type;  ///< If the file declares one.
};

/// Receives whole rows, a value for each column, and may change them. A missing value is NaN.
using RowSink = std::function<void(std::span<double> rows)>;

/// Rows of numbers in blocks: what every format but LAS comes down to.
struct Table {
  std::vector<Column> columns;
  std::size_t blockCount = 0;
  std::function<void(std::size_t block, const RowSink&)> read;
  std::uint64_t declaredRows = 0;  ///< With fewer, the file is cut short.
  std::string crs;
};

/// The rows of `table`, each changed by `edit`, which also learns its block.
[[nodiscard]] Table edited(Table table, std::function<void(std::size_t block, double* row)> edit);

/// The table's points. It is read once here, to find the scale that keeps its coordinates and the smallest
/// types that keep its attributes. Rows without finite coordinates are skipped.
[[nodiscard]] std::unique_ptr<PointSource> pointsOf(Table table, const Reading& reading);

/// Where a column's values lie in a binary file.
struct BinaryColumn {
  std::string name;
  ValueType type;
  std::uint64_t byteOffset;  ///< Of the first row's value.
  std::size_t stride;
};

/// `owner` is kept for as long as the table, for a file that is temporary.
[[nodiscard]] Table binaryTable(const std::filesystem::path& path, const std::vector<BinaryColumn>& columns,
                                std::uint64_t rows, std::endian order = std::endian::little,
                                const std::shared_ptr<const void>& owner = nullptr);

}  // namespace lucerna::cloud
