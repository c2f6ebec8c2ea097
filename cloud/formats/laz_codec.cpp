#include "cloud/formats/laz_codec.h"

#include "cloud/bad_file.h"

#ifdef LUCERNA_WITH_LASZIP

#include <laszip/laszip_api.h>

#include <fstream>

#include "cloud/bytes.h"
#include "cloud/formats/las_structures.h"
#include "core/file.h"

namespace lucerna::cloud::las {
namespace {

/// LASzip's state for one stream.
class Codec {
public:
  Codec() {
    if (laszip_create(&handle_) != 0) throw std::bad_alloc();
  }
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  ~Codec() {
    laszip_close_reader(handle_);  // Each does nothing unless the codec is open that way.
    laszip_close_writer(handle_);
    laszip_destroy(handle_);
  }

  [[nodiscard]] laszip_POINTER get() const { return handle_; }
  [[nodiscard]] laszip_point& point() const {
    laszip_point* point = nullptr;
    laszip_get_point_pointer(handle_, &point);
    return *point;
  }

private:
  laszip_POINTER handle_ = nullptr;
};

/// The first 20 bytes of LASzip's point are the record of format 0. Later formats begin alike.
constexpr std::size_t legacySize = 20;
constexpr std::size_t headSize = 14;

#pragma pack(push, 1)
struct ExtendedFields {
  std::uint8_t returnNumber : 4, returns : 4;
  std::uint8_t classFlags : 4, channel : 2, direction : 1, edge : 1;
  std::uint8_t classification;
  std::uint8_t userData;
  std::int16_t scanAngle;
  std::uint16_t sourceId;
};
#pragma pack(pop)

/// Calls `copy(inRecord, inPoint, size)` for each part that a record and LASzip's point hold alike.
template <class Byte, class Copy>
void forEachPart(Format format, Byte* record, std::size_t size, laszip_point& point, Copy copy) {
  Byte* at = record;
  const auto part = [&](void* field, std::size_t bytes) {
    copy(at, field, bytes);
    at += bytes;
  };
  if (format.extended()) {
    part(&point, headSize);
    at += sizeof(ExtendedFields);
  } else {
    part(&point, legacySize);
  }
  if (format.hasTime()) part(&point.gps_time, sizeof point.gps_time);
  if (format.hasColour()) part(point.rgb, 6);
  if (format.hasInfrared()) part(&point.rgb[3], 2);
  if (format.hasWaveform()) part(point.wave_packet, sizeof point.wave_packet);
  if (at != record + size) part(point.extra_bytes, record + size - at);
}

void toRecord(Format format, laszip_point& p, std::byte* record, std::size_t size) {
  forEachPart(format, record, size, p,
              [](std::byte* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); });
  if (!format.extended()) return;
  store(
      record + headSize,
      ExtendedFields{p.extended_return_number, p.extended_number_of_returns, p.extended_classification_flags,
                     p.extended_scanner_channel, p.scan_direction_flag, p.edge_of_flight_line,
                     p.extended_classification, p.user_data, p.extended_scan_angle, p.point_source_ID});
}

void toPoint(Format format, const std::byte* record, std::size_t size, laszip_point& p) {
  forEachPart(format, record, size, p,
              [](const std::byte* from, void* to, std::size_t bytes) { std::memcpy(to, from, bytes); });
  if (!format.extended()) return;
  const auto fields = load<ExtendedFields>(record + headSize);
  p.extended_point_type = 1;
  p.extended_return_number = fields.returnNumber;
  p.extended_number_of_returns = fields.returns;
  p.extended_classification_flags = fields.classFlags;
  p.synthetic_flag = fields.classFlags & 1;
  p.keypoint_flag = fields.classFlags >> 1 & 1;
  p.withheld_flag = fields.classFlags >> 2 & 1;
  p.extended_scanner_channel = fields.channel;
  p.scan_direction_flag = fields.direction;
  p.edge_of_flight_line = fields.edge;
  p.extended_classification = fields.classification;
  p.user_data = fields.userData;
  p.extended_scan_angle = fields.scanAngle;
  p.point_source_ID = fields.sourceId;
}

void requireSound(bool sound, const std::filesystem::path& path) {
  if (!sound) throw damagedFile(path, "its compressed points are damaged or cut short");
}

}  // namespace

bool hasLaszip() {
  return true;
}

void checkChunkTable(const std::filesystem::path& path, const Header& header) {
  if (header.chunkPoints() == 0) return;
  std::ifstream stream(path, std::ios::binary);
  const auto wordAt = [&](std::streamoff offset) {
    std::int64_t word = 0;
    stream.seekg(offset, offset < 0 ? std::ios::end : std::ios::beg).read(reinterpret_cast<char*>(&word), 8);
    requireSound(stream.good(), path);
    return word;
  };
  const auto start = static_cast<std::streamoff>(header.pointsOffset);
  // A writer that cannot seek puts the table's offset last. The table starts with a version and a length.
  const std::int64_t table = wordAt(start) == -1 ? wordAt(-8) : wordAt(start);
  const std::uint64_t chunks = static_cast<std::uint64_t>(wordAt(table)) >> 32;
  requireSound(table > start && chunks * header.chunkPoints() >= header.info.points, path);

  // LASzip does not say whether it could read the table, but it returns to the first chunk only then.
  const Codec codec;
  laszip_BOOL compressed = 0;
  stream.seekg(0);
  requireSound(laszip_open_reader_stream(codec.get(), stream, &compressed) == 0 &&
                   laszip_seek_point(codec.get(), 0) == 0 && stream.tellg() == start + 8,
               path);
}

void decompress(const std::filesystem::path& path, const Header& header, std::uint64_t first,
                std::uint64_t count, const RecordSink& sink) {
  const auto check = [&](laszip_I32 status) { requireSound(status == 0, path); };
  const Codec codec;
  laszip_BOOL compressed = 0;
  check(laszip_open_reader(codec.get(), path.c_str(), &compressed));
  laszip_point& point = codec.point();
  const std::size_t size = header.recordSize();
  requireSound(header.format.recordSize() + point.num_extra_bytes == size, path);
  const bool hasMore = first + count < header.info.points;
  if (first > 0) check(laszip_seek_point(codec.get(), static_cast<laszip_I64>(first)));

  std::vector<std::byte> records;
  for (std::uint64_t piece = 0; count > 0; count -= piece) {
    piece = std::min<std::uint64_t>(count, pieceBytes / size);
    records.resize(piece * size);
    for (std::size_t at = 0; at < records.size(); at += size) {
      check(laszip_read_point(codec.get()));
      toRecord(header.format, point, &records[at], size);
    }
    sink(records);
  }
  // Damage within a chunk shows only when the next does not start where the table says.
  if (hasMore) check(laszip_read_point(codec.get()));
}

void compress(const std::filesystem::path& path, Header& header,
              const std::function<void(const RecordSink&)>& produce) {
  std::ofstream stream(path, std::ios::binary);
  const auto check = [&](laszip_I32 status) {
    if (status != 0 || !stream)
      throw Error("Cannot write '{}'. Free some space, or choose another disk.", path.string());
  };
  const Codec codec;
  const std::size_t size = header.recordSize();
  laszip_header* settings = nullptr;
  check(laszip_get_header_pointer(codec.get(), &settings));
  settings->version_minor = 4;
  check(laszip_set_point_type_and_size(codec.get(), static_cast<laszip_U8>(header.format.number),
                                       static_cast<laszip_U16>(size)));
  check(laszip_request_native_extension(codec.get(), 1));

  laszip_U8* record = nullptr;
  laszip_U32 recordSize = 0;
  check(laszip_create_laszip_vlr(codec.get(), &record, &recordSize));
  const auto contents =
      std::as_bytes(std::span(record, recordSize)).subspan(sizeof(RecordHeader<std::uint16_t>));
  header.laszipRecord.assign(contents.begin(), contents.end());

  stream.seekp(static_cast<std::streamoff>(headerBytes(header).size()));
  check(laszip_open_writer_stream(codec.get(), stream, 1, 1));
  laszip_point& point = codec.point();
  produce([&](std::span<const std::byte> records) {
    for (std::size_t at = 0; at < records.size(); at += size) {
      toPoint(header.format, &records[at], size, point);
      check(laszip_write_point(codec.get()));
    }
  });
  check(laszip_close_writer(codec.get()));
  const std::vector<std::byte> bytes = headerBytes(header);
  stream.seekp(0).write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  stream.close();
  check(0);
}

}  // namespace lucerna::cloud::las

#else

namespace lucerna::cloud::las {
namespace {

Error needsLaszip(const std::filesystem::path& path) {
  return Error(
      "'{}' needs LASzip, which this build lacks. Install liblaszip-dev or micromamba, then start ./run "
      "again.",
      path.filename().string());
}

}  // namespace

bool hasLaszip() {
  return false;
}

void checkChunkTable(const std::filesystem::path& path, const Header&) {
  throw needsLaszip(path);
}

void decompress(const std::filesystem::path& path, const Header&, std::uint64_t, std::uint64_t,
                const RecordSink&) {
  throw needsLaszip(path);
}

void compress(const std::filesystem::path& path, Header&, const std::function<void(const RecordSink&)>&) {
  throw needsLaszip(path);
}

}  // namespace lucerna::cloud::las

#endif
