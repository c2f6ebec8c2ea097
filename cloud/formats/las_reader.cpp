#include "cloud/bad_file.h"
#include "cloud/formats/laz_codec.h"
#include "cloud/formats/readers.h"
#include "cloud/read_records.h"
#include "core/file.h"

namespace lucerna::cloud {
namespace {

/// A LAZ file can only be entered at the start of a chunk, so its blocks are whole chunks where possible.
std::uint64_t pointsPerBlock(const las::Header& header) {
  constexpr std::uint64_t usual = 100000;
  if (header.laszipRecord.empty()) return usual;
  const std::uint64_t points = header.info.points;
  const std::uint32_t chunk = header.chunkPoints();
  if (chunk == 0 || points > UINT32_MAX) return points;  // LASzip seeks by 32-bit numbers.
  // COPC's chunks vary. The part of one that is decoded only to be passed over should be small beside a
  // block.
  if (chunk == UINT32_MAX) return std::clamp<std::uint64_t>(points / 64, 2 * usual, 20 * usual);
  // Each block decodes the whole table of chunks, so a huge file must not have more blocks.
  return (std::max(usual, points / 512) + chunk - 1) / chunk * chunk;
}

class LasSource final : public PointSource {
public:
  explicit LasSource(const std::filesystem::path& path) : path_(path), header_(las::readHeader(path)) {
    if (header_.info.points == 0) throw emptyFile(path);
    if (!header_.laszipRecord.empty()) las::checkChunkTable(path, header_);
    blockPoints_ = pointsPerBlock(header_);
  }

  [[nodiscard]] const ScanInfo& info() const override { return header_.info; }
  [[nodiscard]] std::size_t blockCount() const override { return (info().points - 1) / blockPoints_ + 1; }

  std::uint64_t read(std::size_t block, const RecordSink& sink) const override {
    const std::uint64_t first = block * blockPoints_;
    const std::uint64_t count = std::min(blockPoints_, info().points - first);
    const std::size_t size = header_.recordSize();
    std::vector<std::byte> records;
    const auto unpack = [&](std::span<const std::byte> las) {
      las::unpack(header_.format, size, las, records);
      sink(records);
    };
    if (header_.laszipRecord.empty()) {
      const File file(path_, File::Mode::Read);
      readRecords(std::bind_front(&File::read, &file), header_.pointsOffset + first * size, count, size,
                  unpack);
    } else {
      las::decompress(path_, header_, first, count, unpack);
    }
    return 0;
  }

private:
  std::filesystem::path path_;
  las::Header header_;
  std::uint64_t blockPoints_ = 0;
};

}  // namespace

std::unique_ptr<PointSource> readLas(const Reading& reading) {
  return std::make_unique<LasSource>(reading.path);
}

}  // namespace lucerna::cloud
