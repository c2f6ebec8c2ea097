#include "core/selection_bytes.h"

#include <array>
#include <bit>
#include <cstring>

#include "core/error.h"

namespace lucerna {
namespace {

static_assert(std::endian::native == std::endian::little, "Stored numbers are copied as they lie in memory");

constexpr std::array<char, 4> signature{'L', 'S', 'E', 'L'};
constexpr std::uint32_t formatVersion = 1;

struct Header {
  std::array<char, 4> signature;
  std::uint32_t version;
  std::uint64_t parts;
};

struct PartHeader {
  Uuid scan;
  std::array<double, 3> origin;
  std::array<double, 3> cellSize;
  std::uint64_t cells;
};

[[noreturn]] void damaged(std::string_view cause) {
  throw Error("A stored region is damaged: {}. Restore the project from a copy, or paint it again.", cause);
}

template <class T>
std::vector<T> take(std::span<const std::byte>& bytes, std::uint64_t count) {
  if (count > bytes.size() / sizeof(T)) damaged("it ends early");
  std::vector<T> values(count);
  std::ranges::copy(bytes.first(count * sizeof(T)), std::as_writable_bytes(std::span(values)).begin());
  bytes = bytes.subspan(count * sizeof(T));
  return values;
}

SelectionPart takePart(std::span<const std::byte>& bytes) {
  const PartHeader header = take<PartHeader>(bytes, 1).front();
  const CellGrid grid{Vector(header.origin.data()), Vector(header.cellSize.data())};
  if (!(grid.origin + grid.edge()).allFinite() || grid.cellSize.minCoeff() <= 0) damaged("a grid is invalid");
  if (header.cells == 0) damaged("a part is empty");

  std::vector<Cell> cells = take<Cell>(bytes, header.cells);
  MortonCode covered = 0;
  for (const Cell cell : cells) {
    if (std::countr_zero(cell.key) % 3 != 0 || cell.begin() < covered) damaged("its cells are no octree");
    covered = cell.end();
  }
  return {ScanId{header.scan}, grid, std::move(cells)};
}

}  // namespace

std::vector<std::byte> toBytes(const Selection& selection) {
  std::vector<std::byte> bytes(sizeof(Header) + selection.parts.size() * sizeof(PartHeader) +
                               selection.cellCount() * sizeof(Cell));
  auto next = bytes.begin();
  const auto put = [&next](auto values) { next = std::ranges::copy(std::as_bytes(values), next).out; };

  const Header header{signature, formatVersion, selection.parts.size()};
  put(std::span(&header, 1));
  for (const SelectionPart& part : selection.parts) {
    PartHeader partHeader{.scan = part.scan().uuid, .cells = part.cells().size()};
    Vector::Map(partHeader.origin.data()) = part.grid().origin;
    Vector::Map(partHeader.cellSize.data()) = part.grid().cellSize;
    put(std::span(&partHeader, 1));
    put(part.cells());
  }
  return bytes;
}

Selection selectionFromBytes(std::span<const std::byte> bytes) {
  const Header header = take<Header>(bytes, 1).front();
  if (header.signature != signature) damaged("its signature is wrong");
  if (header.version != formatVersion) {
    throw Error("A stored region has format {}, and this version reads {}. Update Lucerna.", header.version,
                formatVersion);
  }
  Selection selection;
  for (std::uint64_t part = 0; part < header.parts; ++part) selection.parts.push_back(takePart(bytes));
  if (!bytes.empty()) damaged("bytes follow its end");
  return selection;
}

}  // namespace lucerna
