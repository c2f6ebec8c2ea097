#include "cloud/bytes.h"
#include "cloud/formats/table.h"
#include "core/file.h"

namespace lucerna::cloud {
namespace {

constexpr std::uint64_t blockRows = 1 << 17;

void decode(const BinaryColumn& column, std::endian order, const std::byte* from, std::span<double> rows,
            std::size_t index, std::size_t width) {
  visitType(column.type, [&, stride = column.stride]<class Value>(Value) {
    for (std::size_t at = index; at < rows.size(); at += width, from += stride) {
      auto bytes = load<std::array<std::byte, sizeof(Value)>>(from);
      if (order == std::endian::big) std::ranges::reverse(bytes);
      rows[at] = static_cast<double>(std::bit_cast<Value>(bytes));
    }
  });
}

/// Columns that are interleaved share one read.
void readRows(const File& file, std::span<const BinaryColumn> columns, std::endian order, std::uint64_t first,
              std::span<double> rows, std::vector<std::byte>& bytes) {
  const std::size_t count = rows.size() / columns.size();
  for (std::size_t begin = 0, end = 0; begin < columns.size(); begin = end) {
    const std::size_t stride = columns[begin].stride;
    const std::uint64_t start = columns[begin].byteOffset;
    std::size_t used = 0;
    for (; end < columns.size() && columns[end].stride == stride; ++end) {
      const std::uint64_t within = columns[end].byteOffset - start;
      if (within > stride - sizeOf(columns[end].type)) break;
      used = std::max(used, within + sizeOf(columns[end].type));
    }
    bytes.resize((count - 1) * stride + used);
    file.read(start + first * stride, bytes);
    for (std::size_t i = begin; i < end; ++i) {
      decode(columns[i], order, &bytes[columns[i].byteOffset - start], rows, i, columns.size());
    }
  }
}

}  // namespace

Table binaryTable(const std::filesystem::path& path, const std::vector<BinaryColumn>& columns,
                  std::uint64_t rows, std::endian order, const std::shared_ptr<const void>& owner) {
  Table table{.blockCount = (rows + blockRows - 1) / blockRows};
  for (const BinaryColumn& column : columns) table.columns.push_back({column.name, column.type});
  table.read = [path, columns, rows, order, owner](std::size_t block, const RowSink& sink) {
    const File file(path, File::Mode::Read);
    const std::uint64_t piece = pieceBytes / sizeof(double) / columns.size();
    const std::uint64_t end = std::min(rows, (block + 1) * blockRows);
    std::vector<double> values;
    std::vector<std::byte> bytes;
    for (std::uint64_t first = block * blockRows; first < end; first += piece) {
      values.resize(std::min(piece, end - first) * columns.size());
      readRows(file, columns, order, first, values, bytes);
      sink(values);
    }
  };
  return table;
}

}  // namespace lucerna::cloud
