#include "cloud/formats/las_header.h"

#include <chrono>
#include <map>

#include "cloud/bad_file.h"
#include "cloud/bytes.h"
#include "cloud/crs.h"
#include "cloud/formats/geo_keys.h"
#include "cloud/formats/las_structures.h"
#include "core/file.h"

namespace lucerna::cloud::las {
namespace {

using Bytes = std::vector<std::byte>;
using Records = std::map<RecordKind, Bytes>;

template <class Value>
std::span<std::byte> bytesOf(Value& value) {
  return std::as_writable_bytes(std::span(&value, 1));
}

std::string textOf(std::span<const std::byte> padded) {
  return {reinterpret_cast<const char*>(padded.data()),
          static_cast<std::size_t>(std::ranges::find(padded, std::byte{}) - padded.begin())};
}

/// Collects the kinds that we use from `count` records between `at` and `end`.
template <class Length>
void readRecords(const File& file, std::uint64_t at, std::uint64_t end, std::uint32_t count,
                 Records& records) {
  constexpr std::uint64_t mostBytes = 1 << 20;
  constexpr std::uint32_t mostRecords = 100000;
  RecordHeader<Length> header{};
  for (count = std::min(count, mostRecords); count > 0 && at <= end && end - at >= sizeof header; --count) {
    file.read(at, bytesOf(header));
    at += sizeof header;
    if (header.length > end - at) throw damagedFile(file.path(), "a record of its header is cut short");
    const std::string user = textOf(bytesOf(header.user));
    for (const RecordKind& kind : {wktKind, geoKeysKind, geoDoublesKind, extraBytesKind, laszipKind}) {
      if (kind.first != user || kind.second != header.id || header.length > mostBytes) continue;
      records[kind].resize(header.length);
      file.read(at, records[kind]);
    }
    at += header.length;
  }
}

void addExtraBytes(PointLayout& layout, std::span<const std::byte> descriptions, std::size_t recordSize) {
  for (std::size_t at = 0; at + sizeof(ExtraBytes) <= descriptions.size(); at += sizeof(ExtraBytes)) {
    auto extra = load<ExtraBytes>(&descriptions[at]);
    Attribute attribute{.name = textOf(bytesOf(extra.name)), .elements = extra.options};
    if (attribute.name.empty()) attribute.name = "extra bytes";
    if (extra.type > 3 * extraTypes.size()) break;
    if (extra.type != 0) {
      attribute.type = extraTypes[(extra.type - 1) % extraTypes.size()];
      attribute.elements = (extra.type - 1) / extraTypes.size() + 1;
      for (std::size_t i = 0; i < attribute.elements; ++i) {
        const bool scaled = (extra.options & hasScaleBit) != 0 && std::isnormal(extra.scale[i]);
        const bool shifted = (extra.options & hasOffsetBit) != 0 && std::isfinite(extra.offset[i]);
        attribute.scale[i] = scaled ? extra.scale[i] : 1;
        attribute.offset[i] = shifted ? extra.offset[i] : 0;
      }
    }
    if (layout.recordSize() + attribute.size() > recordSize) break;
    if (attribute.name == "rgb") attribute.name = "extra rgb";
    layout.addArray(attribute);
  }
  layout.addArray({.name = "extra bytes", .elements = recordSize - layout.recordSize()});
}

PublicHeader readPublicHeader(const File& file) {
  constexpr std::size_t shortestHeader = 227;
  PublicHeader header{};
  const std::span<std::byte> bytes = bytesOf(header);
  file.read(0, bytes.first(std::min(file.size(), bytes.size())));
  if (std::string_view(header.signature, 4) != "LASF") {
    throw badFile(file.path(), "it is not a LAS or LAZ file. Check that its extension names its format.");
  }
  if (header.headerSize < shortestHeader || header.pointsOffset < header.headerSize ||
      header.pointsOffset > file.size()) {
    throw damagedFile(file.path(), "its header is damaged or cut short");
  }
  const std::size_t used =
      header.versionMinor >= 4 && header.headerSize >= bytes.size() ? bytes.size() : shortestHeader;
  std::ranges::fill(bytes.subspan(used), std::byte{});
  return header;
}

void checkPointCount(const File& file, const PublicHeader& raw, std::uint64_t points) {
  const std::uint64_t found = (file.size() - raw.pointsOffset) / raw.pointSize;
  if (found < points) throw truncatedFile(file.path(), points, found);
  if (points == 0 && found > 0 && raw.extendedRecords == 0) {
    throw damagedFile(file.path(), "its header was left unfinished, and counts none of its points");
  }
}

std::string crsOf(Records& records, bool prefersWkt) {
  std::string wkt = textOf(records[wktKind]);
  const bool hasWkt = wkt.find('[') != std::string::npos;
  if (hasWkt && prefersWkt) return wkt;
  const std::string fromKeys = crsOfGeoKeys(records[geoKeysKind], records[geoDoublesKind]);
  return fromKeys.empty() && hasWkt ? wkt : fromKeys;
}

void appendRecord(Bytes& bytes, RecordKind kind, std::span<const std::byte> contents) {
  if (contents.size() > UINT16_MAX)
    throw Error("The scan has more attributes than LAS can hold. Export it as PLY.");
  RecordHeader<std::uint16_t> header{.id = kind.second,
                                     .length = static_cast<std::uint16_t>(contents.size())};
  kind.first.copy(header.user, sizeof header.user);
  for (const std::span<const std::byte> part : {std::as_bytes(bytesOf(header)), contents}) {
    bytes.insert(bytes.end(), part.begin(), part.end());
  }
}

std::vector<ExtraBytes> describeExtraBytes(const Header& header) {
  std::vector<ExtraBytes> extras;
  for (const Attribute& attribute :
       header.info.layout.attributes().subspan(header.format.layout().attributes().size())) {
    ExtraBytes& extra = extras.emplace_back();
    attribute.name.copy(extra.name, sizeof extra.name);
    const ValueType type = attribute.type == ValueType::Undefined ? ValueType::UInt8 : attribute.type;
    extra.type = static_cast<std::uint8_t>(std::ranges::find(extraTypes, type) - extraTypes.begin() + 1);
    if (attribute.scale[0] == 1 && attribute.offset[0] == 0) continue;
    extra.options = hasScaleBit | hasOffsetBit;
    extra.scale[0] = attribute.scale[0];
    extra.offset[0] = attribute.offset[0];
  }
  return extras;
}

}  // namespace

std::uint32_t Header::chunkPoints() const {
  constexpr std::uint16_t firstChunkedCompressor = 2;
  const bool chunked =
      !laszipRecord.empty() && load<std::uint16_t>(laszipRecord.data()) >= firstChunkedCompressor;
  return chunked ? load<std::uint32_t>(&laszipRecord[12]) : 0;
}

Header readHeader(const std::filesystem::path& path) {
  const File file(path, File::Mode::Read);
  const PublicHeader raw = readPublicHeader(file);
  Header header{.format = {raw.format & 63}, .pointsOffset = raw.pointsOffset};
  if (raw.versionMajor != 1 || header.format.number > 10) {
    throw badFile(path, "LAS {}.{} with point format {} is unknown. Export it as LAS 1.4.", +raw.versionMajor,
                  +raw.versionMinor, header.format.number);
  }
  if (raw.pointSize < header.format.recordSize() || raw.pointSize + header.format.growth() > maxRecordSize) {
    throw damagedFile(path, fmt::format("its points cannot have {} bytes each", +raw.pointSize));
  }

  ScanInfo& info = header.info;
  info.name = path.stem();
  info.points = raw.points != 0 ? raw.points : raw.legacyPoints;
  info.standardGpsTime = (raw.encoding & standardTimeBit) != 0;
  for (int axis = 0; axis < 3; ++axis) {
    info.quantisation.scale[axis] = raw.scale[axis];
    info.quantisation.offset[axis] = raw.offset[axis];
    info.bounds.max()[axis] = raw.maxAndMin[axis][0];
    info.bounds.min()[axis] = raw.maxAndMin[axis][1];
    if (!(raw.scale[axis] > 1e-30 && raw.scale[axis] < 1e30 &&
          std::abs(raw.offset[axis]) < 1e18 * raw.scale[axis])) {
      throw damagedFile(path, "its scale or offset is impossible");
    }
  }

  Records records;
  readRecords<std::uint16_t>(file, raw.headerSize, raw.pointsOffset, raw.records, records);
  if (raw.extendedRecordsOffset >= raw.pointsOffset) {
    readRecords<std::uint64_t>(file, raw.extendedRecordsOffset, file.size(), raw.extendedRecords, records);
  }
  info.layout = header.format.layout();
  addExtraBytes(info.layout, records[extraBytesKind], raw.pointSize + header.format.growth());
  info.crs = crsOf(records, (raw.encoding & wktBit) != 0);

  if (raw.format != header.format.number) {
    header.laszipRecord = records[laszipKind];
    if (header.laszipRecord.size() < 34) throw damagedFile(path, "it does not say how it is compressed");
  } else {
    checkPointCount(file, raw, info.points);
  }
  // The CRS may be among the records that follow the points.
  if (raw.extendedRecords > 0 &&
      raw.extendedRecordsOffset > file.size() - sizeof(RecordHeader<std::uint64_t>)) {
    throw damagedFile(path, "it is cut short");
  }
  return header;
}

Bytes headerBytes(const Header& header) {
  const ScanInfo& info = header.info;
  PublicHeader raw{.signature = {'L', 'A', 'S', 'F'},
                   .versionMajor = 1,
                   .versionMinor = 4,
                   .system = "OTHER",
                   .software = "Lucerna"};
  Bytes bytes(sizeof raw);
  const auto append = [&](RecordKind kind, std::span<const std::byte> contents) {
    if (contents.empty()) return;
    appendRecord(bytes, kind, contents);
    ++raw.records;
  };
  const std::string wkt = info.crs.empty() ? "" : crsAsWkt(info.crs) + '\0';
  const std::vector<ExtraBytes> extras = describeExtraBytes(header);
  append(wktKind, std::as_bytes(std::span(wkt)));
  append(extraBytesKind, std::as_bytes(std::span(extras)));
  append(laszipKind, header.laszipRecord);

  using namespace std::chrono;
  const auto today = floor<days>(system_clock::now());
  const year thisYear = year_month_day(today).year();
  raw.year = static_cast<std::uint16_t>(static_cast<int>(thisYear));
  raw.day = static_cast<std::uint16_t>((today - sys_days(thisYear / January / 1)).count() + 1);
  raw.encoding = wktBit | (info.standardGpsTime ? standardTimeBit : 0);
  raw.headerSize = sizeof raw;
  raw.pointsOffset = static_cast<std::uint32_t>(bytes.size());
  raw.format =
      static_cast<std::uint8_t>(header.format.number | (header.laszipRecord.empty() ? 0 : compressedBit));
  raw.pointSize = static_cast<std::uint16_t>(header.recordSize());
  raw.points = info.points;
  const bool hasLegacyCounts = !header.format.extended() && info.points <= UINT32_MAX;
  if (hasLegacyCounts) raw.legacyPoints = static_cast<std::uint32_t>(info.points);
  for (std::size_t i = 0; i < header.pointsByReturn.size(); ++i) {
    raw.pointsByReturn[i] = header.pointsByReturn[i];
    if (hasLegacyCounts && i < 5)
      raw.legacyPointsByReturn[i] = static_cast<std::uint32_t>(header.pointsByReturn[i]);
  }
  for (int axis = 0; axis < 3; ++axis) {
    raw.scale[axis] = info.quantisation.scale[axis];
    raw.offset[axis] = info.quantisation.offset[axis];
    raw.maxAndMin[axis][0] = info.bounds.max()[axis];
    raw.maxAndMin[axis][1] = info.bounds.min()[axis];
  }
  store(bytes.data(), raw);
  return bytes;
}

}  // namespace lucerna::cloud::las
