#include <map>

#include "cloud/formats/column_names.h"
#include "cloud/formats/line_reader.h"
#include "cloud/formats/lzf.h"
#include "cloud/formats/text_table.h"
#include "core/temporary_folder.h"

namespace lucerna::cloud {
namespace {

struct PcdField {
  std::string name;
  ValueType type;
  std::size_t count;

  [[nodiscard]] std::size_t size() const { return sizeOf(type) * count; }
  /// Blue, green, red and perhaps alpha, a byte each, whatever type the header gives.
  [[nodiscard]] bool isPackedColour() const {
    return (name == "rgb" || name == "rgba") && count == 1 && size() == 4;
  }
  [[nodiscard]] std::vector<std::string> channels() const {
    return {"blue", "green", "red", name == "rgba" ? "alpha" : ""};
  }
  [[nodiscard]] std::string columnName(std::size_t element) const {
    if (name == "_") return "";  // Padding.
    return count == 1 ? name : fmt::format("{} {}", name, element + 1);
  }
};

/// The Point Cloud Library's header. Its VIEWPOINT tells where the sensor was, and does not move the points.
struct Header {
  std::vector<PcdField> fields;
  std::uint64_t points = 0;
  std::size_t rowSize = 0;
  std::string encoding;
};

Header readHeader(const std::filesystem::path& path, LineReader& lines) {
  const auto require = [&](bool sound) {
    if (!sound)
      throw badFile(path, "it has no complete PCD header. Check that its extension names its format.");
  };
  std::map<std::string, std::vector<std::string>> entries;
  while (!entries.contains("data")) {
    const std::optional<std::string_view> line = lines.nextFilled();
    require(line && lines.offset() < (1 << 20));
    const std::vector<std::string_view> words = wordsOf(*line);
    entries[lowerCase(words[0])] = {words.begin() + 1, words.end()};
  }
  const auto word = [&](const char* key, std::size_t index, const char* absent) {
    return index < entries[key].size() ? lowerCase(entries[key][index]) : absent;
  };
  const auto number = [&](const char* key, std::size_t index, const char* absent) {
    const std::optional<std::uint64_t> value = countIn(word(key, index, absent));
    require(value.has_value());
    return *value;
  };
  Header header{.encoding = word("data", 0, "")};
  header.points = entries.contains("points") ? number("points", 0, "")
                                             : number("width", 0, "") * number("height", 0, "1");
  std::size_t columns = 0;
  for (const std::string& name : entries["fields"]) {
    const std::size_t i = header.fields.size();
    const std::string kind = word("type", i, "f");
    const std::uint64_t bytes = number("size", i, "4");
    std::optional<ValueType> type = typeNamed(fmt::format("{}int{}", kind == "u" ? "u" : "", 8 * bytes));
    if (kind == "f") type = bytes == 4 ? ValueType::Float : ValueType::Double;
    header.fields.push_back({name, type.value_or(ValueType::Undefined), number("count", i, "1")});
    require(type && sizeOf(*type) == bytes && header.fields.back().count > 0);
    columns += std::min(header.fields.back().count, maxColumns + 1);
    if (columns > maxColumns) throw tooManyColumns(path);
    header.rowSize += header.fields.back().size();
  }
  require(!header.fields.empty());
  if (header.points == 0) throw emptyFile(path);
  return header;
}

Table textPoints(const std::filesystem::path& path, const Header& header, const LineReader& lines) {
  std::vector<Column> columns;
  const PcdField* colour = nullptr;
  std::size_t packed = 0;
  for (const PcdField& field : header.fields) {
    if (field.isPackedColour()) {
      colour = &field;
      packed = columns.size();
    }
    for (std::size_t i = 0; i < field.count; ++i)
      columns.push_back({field.isPackedColour() ? "" : field.columnName(i), field.type});
  }
  const std::size_t fields = columns.size();
  if (colour != nullptr) {
    for (const std::string& channel : colour->channels()) columns.push_back({channel, ValueType::UInt8});
  }
  std::vector<TextRange> blocks;
  appendBlocks(blocks, {lines.offset(), lines.fileSize()});
  Table table =
      textTable(path, std::move(columns), {.fields = fields, .leastFields = fields}, std::move(blocks));
  table.declaredRows = header.points;
  if (colour == nullptr) return table;
  return edited(std::move(table),
                [packed, fields, asFloat = colour->type == ValueType::Float](std::size_t, double* row) {
                  const double value = row[packed];
                  const bool whole = value == std::floor(value) && value >= INT32_MIN && value <= UINT32_MAX;
                  auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value));
                  if (whole && !asFloat) bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
                  for (std::size_t byte = 0; byte < 4; ++byte) row[fields + byte] = bits >> (8 * byte) & 255;
                });
}

/// Compressed files hold all values of one field before the next field's.
std::vector<BinaryColumn> binaryColumns(const Header& header, std::uint64_t offset, bool byField) {
  std::vector<BinaryColumn> columns;
  for (const PcdField& field : header.fields) {
    const std::size_t stride = byField ? field.size() : header.rowSize;
    const bool packed = field.isPackedColour();
    const ValueType type = packed ? ValueType::UInt8 : field.type;
    for (std::size_t i = 0; i < field.size() / sizeOf(type); ++i) {
      columns.push_back(
          {packed ? field.channels()[i] : field.columnName(i), type, offset + i * sizeOf(type), stride});
    }
    offset += field.size() * (byField ? header.points : 1);
  }
  return columns;
}

Table compressedPoints(const Reading& reading, const Header& header, std::uint64_t offset) {
  const File file(reading.path, File::Mode::Read);
  std::array<std::uint32_t, 2> sizes{};
  file.read(offset, std::as_writable_bytes(std::span(sizes)));
  const auto [packed, unpacked] = sizes;
  if (unpacked / header.rowSize != header.points)
    throw damagedFile(reading.path, "it does not hold as many points as it declares");
  const auto folder = std::make_shared<TemporaryFolder>(reading.temporaryParent);
  const File columns(folder->path() / "unpacked points", File::Mode::Create);
  unpackLzf(file, offset + sizeof sizes, packed, columns, unpacked, reading.progress);
  return binaryTable(columns.path(), binaryColumns(header, 0, true), header.points, std::endian::little,
                     folder);
}

}  // namespace

std::unique_ptr<PointSource> readPcd(const Reading& reading) {
  LineReader lines(reading.path);
  const Header header = readHeader(reading.path, lines);
  if (header.encoding == "ascii") return pointsOf(textPoints(reading.path, header, lines), reading);
  if (header.encoding == "binary_compressed")
    return pointsOf(compressedPoints(reading, header, lines.offset()), reading);
  if (header.encoding != "binary")
    throw lines.badLine("names an unknown kind of PCD data. Export the file again.");
  const std::uint64_t found = (lines.fileSize() - lines.offset()) / header.rowSize;
  if (found < header.points) throw truncatedFile(reading.path, header.points, found);
  return pointsOf(binaryTable(reading.path, binaryColumns(header, lines.offset(), false), header.points),
                  reading);
}

}  // namespace lucerna::cloud
