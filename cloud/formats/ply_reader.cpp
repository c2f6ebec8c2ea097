#include <fmt/format.h>

#include <fstream>

#include "cloud/formats/column_names.h"
#include "cloud/formats/line_reader.h"
#include "cloud/formats/ply_types.h"
#include "cloud/formats/text_table.h"

namespace lucerna::cloud {
namespace {

struct Property {
  std::string name;
  ValueType type;
  std::optional<ValueType> lengthType;  ///< If it is a list.
};

struct Element {
  std::string name;
  std::uint64_t count;
  std::vector<Property> properties;

  [[nodiscard]] bool hasLists() const {
    return std::ranges::any_of(properties,
                               [](const Property& property) { return property.lengthType.has_value(); });
  }
  /// Taking lists as empty.
  [[nodiscard]] std::size_t rowSize() const {
    std::size_t size = 0;
    for (const Property& property : properties) size += sizeOf(property.lengthType.value_or(property.type));
    return size;
  }
};

struct Header {
  std::optional<std::endian> order;  ///< None for text.
  std::vector<Element> before;
  Element vertices;
  std::string crs;
};

Error badHeaderLine(const LineReader& lines) {
  return lines.badLine("is not part of a PLY header. Export the file again.");
}

ValueType typeOf(std::string_view word, const LineReader& lines) {
  const std::string name = lowerCase(word);
  const auto* found = std::ranges::find(plyTypes, name, [](const auto& entry) { return entry.first; });
  if (found != plyTypes.end()) return found->second;
  if (const std::optional<ValueType> type = typeNamed(name)) return *type;
  throw badHeaderLine(lines);
}

Property propertyOf(std::span<const std::string_view> words, const LineReader& lines) {
  if (words.size() >= 5 && lowerCase(words[1]) == "list") {
    return {std::string(words[4]), typeOf(words[3], lines), typeOf(words[2], lines)};
  }
  if (words.size() < 3) throw badHeaderLine(lines);
  return {fmt::format("{}", fmt::join(words.subspan(2), " ")), typeOf(words[1], lines)};
}

std::optional<std::endian> orderOf(std::string_view word, const LineReader& lines) {
  const std::string format = lowerCase(word);
  if (format == "binary_little_endian") return std::endian::little;
  if (format == "binary_big_endian") return std::endian::big;
  if (format != "ascii") throw badHeaderLine(lines);
  return std::nullopt;
}

Header readHeader(const std::filesystem::path& path, LineReader& lines) {
  if (lowerCase(trimmed(lines.nextFilled().value_or(""))) != "ply") {
    throw badFile(path, "it is not a PLY file. Check that its extension names its format.");
  }
  Header header;
  std::vector<Element>& elements = header.before;
  for (std::string keyword; keyword != "end_header";) {
    const std::optional<std::string_view> line = lines.nextFilled();
    if (!line || lines.offset() > (16 << 20)) throw damagedFile(path, "its header has no end");
    const std::vector<std::string_view> words = wordsOf(*line);
    keyword = lowerCase(words[0]);
    if (keyword == "format") {
      header.order = orderOf(words.size() > 1 ? words[1] : "", lines);
    } else if (keyword == "element") {
      if (words.size() != 3 || !countIn(words[2])) throw badHeaderLine(lines);
      elements.push_back({lowerCase(words[1]), *countIn(words[2])});
    } else if (keyword == "property" && !elements.empty()) {
      elements.back().properties.push_back(propertyOf(words, lines));
    } else if (line->starts_with(plyCrsComment)) {
      header.crs += line->substr(plyCrsComment.size());
    }
  }
  const auto vertices = std::ranges::find(elements, "vertex", &Element::name);
  if (vertices == elements.end() || vertices->count == 0 || vertices->properties.empty())
    throw emptyFile(path);
  header.vertices = *vertices;
  elements.erase(vertices, elements.end());
  return header;
}

/// Lists are left out, and in text so is whatever follows one.
std::vector<Column> columnsOf(const Header& header) {
  std::vector<Column> columns;
  for (const Property& property : header.vertices.properties) {
    if (property.lengthType && !header.order) break;
    if (!property.lengthType) columns.push_back({property.name, property.type});
  }
  return columns;
}

/// Rows with lists have to be read one after another. Returns where the element ends.
std::uint64_t walk(const std::filesystem::path& path, std::uint64_t offset, const Element& element,
                   std::endian order, const RowSink& sink) {
  std::ifstream stream(path, std::ios::binary);
  stream.seekg(static_cast<std::streamoff>(offset));
  const auto next = [&](ValueType type) {
    std::array<std::byte, 8> bytes{};
    stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(sizeOf(type)));
    if (order == std::endian::big) std::ranges::reverse(std::span(bytes).first(sizeOf(type)));
    return Attribute{.type = type}.rawValue(bytes.data());
  };
  std::vector<double> rows;
  for (std::uint64_t row = 0; row < element.count; ++row) {
    for (const Property& property : element.properties) {
      const double value = next(property.lengthType.value_or(property.type));
      if (!property.lengthType) {
        rows.push_back(value);
      } else if (value >= 0 && value <= UINT32_MAX) {
        stream.ignore(static_cast<std::streamsize>(value) *
                      static_cast<std::streamsize>(sizeOf(property.type)));
      } else {
        throw damagedFile(path, "a list has an impossible length");
      }
    }
    if (!stream) throw damagedFile(path, fmt::format("it ends within its '{}' rows", element.name));
    if (rows.size() * sizeof(double) < pieceBytes && row + 1 < element.count) continue;
    sink(rows);
    rows.clear();
  }
  stream.clear();
  return stream.tellg();
}

Table binaryVertices(const std::filesystem::path& path, const Header& header, const LineReader& lines) {
  std::uint64_t offset = lines.offset();
  const auto rowsLeft = [&](const Element& element) {
    return (lines.fileSize() - offset) / std::max<std::size_t>(element.rowSize(), 1);
  };
  for (const Element& element : header.before) {
    if (element.count > rowsLeft(element)) throw truncatedFile(path, header.vertices.count, 0);
    offset = element.hasLists() ? walk(path, offset, element, *header.order, [](auto) {})
                                : offset + element.count * element.rowSize();
  }
  const Element& vertices = header.vertices;
  if (vertices.count > rowsLeft(vertices)) throw truncatedFile(path, vertices.count, rowsLeft(vertices));
  if (vertices.hasLists()) {
    return {columnsOf(header), 1, [=](std::size_t, const RowSink& sink) {
              walk(path, offset, header.vertices, *header.order, sink);
            }};
  }
  std::vector<BinaryColumn> columns;
  const std::size_t stride = vertices.rowSize();
  for (const Property& property : vertices.properties) {
    columns.push_back({property.name, property.type, offset, stride});
    offset += sizeOf(property.type);
  }
  return binaryTable(path, columns, vertices.count, *header.order);
}

Table textVertices(const std::filesystem::path& path, const Header& header, LineReader& lines) {
  for (const Element& element : header.before)
    lines.skipFilled(element.properties.empty() ? 0 : element.count);
  const std::uint64_t begin = lines.offset();
  const std::string_view first = lines.nextFilled().value_or("");
  const std::vector<Column> columns = columnsOf(header);
  const RowShape shape{.dialect = {' ', first.find(',') == std::string_view::npos ? '.' : ','},
                       .fields = columns.size(),
                       .leastFields = columns.size(),
                       .ignoresMoreFields = header.vertices.hasLists()};
  const std::uint64_t found = first.empty() ? 0 : 1 + lines.skipFilled(header.vertices.count - 1);
  if (found < header.vertices.count) throw truncatedFile(path, header.vertices.count, found);
  std::vector<TextRange> blocks;
  appendBlocks(blocks, {begin, lines.offset()});
  Table table = textTable(path, columns, shape, std::move(blocks));
  table.declaredRows = header.vertices.count;
  return table;
}

}  // namespace

std::unique_ptr<PointSource> readPly(const Reading& reading) {
  LineReader lines(reading.path);
  const Header header = readHeader(reading.path, lines);
  Table table =
      header.order ? binaryVertices(reading.path, header, lines) : textVertices(reading.path, header, lines);
  table.crs = header.crs;
  return pointsOf(std::move(table), reading);
}

}  // namespace lucerna::cloud
