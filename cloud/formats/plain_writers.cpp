#include <charconv>

#include "cloud/bytes.h"
#include "cloud/crs.h"
#include "cloud/formats/ply_types.h"
#include "cloud/formats/value_range.h"
#include "cloud/formats/writers.h"
#include "cloud/record_mapping.h"
#include "core/error.h"
#include "core/file.h"

namespace lucerna::cloud {
namespace {

/// A scan's attributes as PLY and text have them: one unscaled value each, named by one word. Coordinates
/// come first, and then the colour from 0 to 255.
class PlainColumns {
public:
  struct Column {
    Attribute from;
    Attribute to;
  };

  PlainColumns(const ScanInfo& info, bool hasWideIntegers) {
    Attribute position = info.layout.attributes().front();
    std::ranges::copy(info.quantisation.scale, position.scale.begin());
    std::ranges::copy(info.quantisation.offset, position.offset.begin());
    for (std::size_t i = 0; i < 3; ++i)
      add(position.element(i), std::array{"x", "y", "z"}[i], ValueType::Double);
    const Attribute* rgb = info.layout.find("rgb");
    for (std::size_t i = 0; rgb != nullptr && i < rgb->elements; ++i) {
      add(colourUpTo(255, *rgb).element(i), std::array{"red", "green", "blue"}[i], ValueType::UInt8);
    }
    for (const Attribute& attribute : info.layout.attributes().subspan(1)) {
      for (std::size_t i = 0; &attribute != rgb && i < attribute.elements; ++i) {
        const Attribute one = attribute.element(i);
        const bool asItIs = one.encodesLike({.type = one.type}) && (sizeOf(one.type) < 8 || hasWideIntegers);
        const ValueType type = one.type == ValueType::Undefined ? ValueType::UInt8 : one.type;
        add(one, wordFor(one.name), asItIs ? type : ValueType::Double);
      }
    }
    mapping.emplace(info.layout.recordSize(), rowSize);
    for (const Column& column : columns) mapping->carry(column.from, column.to);
  }

  std::vector<Column> columns;
  std::size_t rowSize = 0;
  std::optional<RecordMapping> mapping;

private:
  static std::string wordFor(std::string name) {
    if (name == "NormalX" || name == "NormalY" || name == "NormalZ")
      return {'n', static_cast<char>(name.back() | 32)};
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter < 128 && std::isalnum(letter) == 0; }, '_');
    return name;
  }

  void add(const Attribute& from, std::string name, ValueType type) {
    while (name.empty() ||
           std::ranges::any_of(columns, [&](const Column& known) { return known.to.name == name; }))
      name += '_';
    columns.push_back({from, {.name = name, .type = type, .byteOffset = rowSize}});
    rowSize += sizeOf(type);
  }
};

/// Of the same length for any count, so that it can be written again once that is known.
std::string plyHeader(const PlainColumns& plain, const std::string& wkt, std::uint64_t points) {
  const std::string count = std::to_string(points);
  std::string header = "ply\nformat binary_little_endian 1.0\ncomment Written by Lucerna" +
                       std::string(20 - count.size(), ' ') + '\n';
  constexpr std::size_t piece = 200;  // Other programs refuse long lines.
  for (std::size_t at = 0; at < wkt.size(); at += piece) {
    header += fmt::format("{}{}\n", plyCrsComment, wkt.substr(at, piece));
  }
  header += "element vertex " + count + '\n';
  for (const PlainColumns::Column& column : plain.columns) {
    const auto* type =
        std::ranges::find(plyTypes, column.to.type, [](const auto& entry) { return entry.second; });
    header += fmt::format("property {} {}\n", type->first, column.to.name);
  }
  return header + "end_header\n";
}

/// The decimals that write a scaled whole number exactly, if any do.
std::optional<int> decimalsOf(const PlainColumns::Column& column) {
  const Attribute& from = column.from;
  if (column.to.type != ValueType::Double || from.type == ValueType::Float || from.type == ValueType::Double)
    return std::nullopt;
  ValueRange range;
  range.add(std::array{from.scale[0], from.offset[0]}, 1);
  return range.decimals < ValueRange::tooManyDecimals ? std::optional(range.decimals) : std::nullopt;
}

void appendValue(std::string& text, const Attribute& column, std::optional<int> decimals,
                 const std::byte* row) {
  std::array<char, 350> digits;  // The largest double has 309.
  const char* end = visitType(column.type, [&]<class Value>(Value) {
    const auto value = load<Value>(row + column.byteOffset);
    if constexpr (std::is_floating_point_v<Value>) {
      if (decimals)
        return std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, *decimals).ptr;
    }
    return std::to_chars(digits.begin(), digits.end(), value).ptr;
  });
  text.append(digits.data(), end - digits.data());
}

std::uint64_t writeText(const PointSource& source, const std::filesystem::path& path, Progress& progress,
                        char separator, std::string_view beforeNames) {
  const PlainColumns plain(source.info(), true);
  const File file(path, File::Mode::Create);
  std::string text(beforeNames);
  std::uint64_t offset = 0;
  const auto flush = [&] {
    file.write(offset, std::as_bytes(std::span(text)));
    offset += text.size();
    text.clear();
  };
  std::vector<std::optional<int>> decimals;
  for (const PlainColumns::Column& column : plain.columns) {
    text += column.to.name + separator;
    decimals.push_back(decimalsOf(column));
  }
  text.back() = '\n';
  flush();

  std::uint64_t points = 0;
  std::vector<std::byte> rows;
  readInOrder(source, progress, [&](std::span<const std::byte> records) {
    plain.mapping->apply(records, rows);
    for (std::size_t at = 0; at < rows.size(); at += plain.rowSize, ++points) {
      for (std::size_t i = 0; i < decimals.size(); ++i) {
        appendValue(text, plain.columns[i].to, decimals[i], &rows[at]);
        text += separator;
      }
      text.back() = '\n';
    }
    flush();
  });
  return points;
}

}  // namespace

std::uint64_t writePly(const PointSource& source, const std::filesystem::path& path, Progress& progress) {
  const PlainColumns plain(source.info(), false);
  const std::string wkt = crsAsWkt(source.info().crs);
  const File file(path, File::Mode::Create);
  const std::size_t headerSize = plyHeader(plain, wkt, 0).size();
  std::uint64_t points = 0;
  std::vector<std::byte> rows;
  readInOrder(source, progress, [&](std::span<const std::byte> records) {
    plain.mapping->apply(records, rows);
    file.write(headerSize + points * plain.rowSize, rows);
    points += rows.size() / plain.rowSize;
  });
  const std::string header = plyHeader(plain, wkt, points);
  file.write(0, std::as_bytes(std::span(header)));
  return points;
}

std::uint64_t writeXyz(const PointSource& source, const std::filesystem::path& path, Progress& progress) {
  return writeText(source, path, progress, ' ', "# ");
}

std::uint64_t writeCsv(const PointSource& source, const std::filesystem::path& path, Progress& progress) {
  return writeText(source, path, progress, ',', "");
}

}  // namespace lucerna::cloud
