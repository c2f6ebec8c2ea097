#include "cloud/bad_file.h"
#include "cloud/bytes.h"
#include "cloud/formats/laz_codec.h"
#include "cloud/formats/readers.h"
#include "cloud/read_records.h"

namespace lucerna::cloud {
namespace {

/// A LAZ file can only be entered at the start of a chunk, so its blocks are whole chunks where possible.
std::uint64_t pointsPerBlock(const las::Header& header) {
  constexpr std::uint64_t usual = 100000;
  if (header.laszipRecord.empty()) return usual;
  constexpr std::uint16_t unchunked = 1;
  const auto compressor = load<std::uint16_t>(header.laszipRecord.data());
  const auto chunk = load<std::uint32_t>(&header.laszipRecord[12]);
  // LASzip seeks by 32-bit numbers.
  if (compressor == unchunked || chunk == 0 || header.info.points > UINT32_MAX) return header.info.points;
  // COPC's chunks vary. The part of one that is decoded only to be passed over should be small beside a
  // block.
  if (chunk == UINT32_MAX) return std::clamp<std::uint64_t>(header.info.points / 64, 2 * usual, 20 * usual);
  return (usual + chunk - 1) / chunk * chunk;
}

class LasSource final : public PointSource {
public:
  explicit LasSource(const std::filesystem::path& path) : path_(path), header_(las::readHeader(path)) {
    if (header_.info.points == 0) throw emptyFile(path);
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
      readRecords(File(path_, File::Mode::Read), header_.pointsOffset + first * size, count, size, unpack);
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
