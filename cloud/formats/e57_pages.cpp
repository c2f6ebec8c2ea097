#include "cloud/formats/e57_pages.h"

#include <array>

#include "cloud/bad_file.h"
#include "cloud/bytes.h"

namespace lucerna::cloud::e57 {
namespace {

/// Table n gives the CRC-32C of a byte followed by n zero bytes.
constexpr auto crcTables = [] {
  constexpr std::uint32_t castagnoli = 0x82f63b78;
  std::array<std::array<std::uint32_t, 256>, 12> tables{};
  for (std::uint32_t byte = 0; byte < 256; ++byte) {
    std::uint32_t crc = byte;
    for (auto& table : tables) {
      for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * castagnoli;
      table[byte] = crc;
    }
  }
  return tables;
}();

/// Twelve bytes at a time, which divides a page's 1020.
std::uint32_t checksum(std::span<const std::byte> bytes) {
  std::uint32_t crc = ~0U;
  for (std::size_t at = 0; at < bytes.size(); at += 12) {
    auto words = load<std::array<std::uint32_t, 3>>(&bytes[at]);
    words[0] ^= crc;
    crc = 0;
#pragma GCC unroll 12
    for (std::size_t i = 0; i < 12; ++i) crc ^= crcTables[11 - i][words[i / 4] >> (i % 4 * 8) & 255];
  }
  return ~crc;
}

}  // namespace

void Pages::read(std::uint64_t offset, std::span<std::byte> bytes) {
  constexpr std::size_t payload = pageSize - checksumSize;
  if (offset >= INT64_MAX / 2) throw damagedFile(file_.path(), "it points beyond its own end");
  std::size_t skip = offset % payload;
  pages_.resize((skip + bytes.size() + payload - 1) / payload * pageSize);
  file_.read(offset / payload * pageSize, pages_);
  for (const std::byte* page = pages_.data(); !bytes.empty(); page += pageSize, skip = 0) {
    if (checksum({page, payload}) != __builtin_bswap32(load<std::uint32_t>(page + payload))) {
      throw damagedFile(file_.path(), "a checksum shows that it is damaged");
    }
    const std::size_t count = std::min(bytes.size(), payload - skip);
    std::memcpy(bytes.data(), page + skip, count);
    bytes = bytes.subspan(count);
  }
}

}  // namespace lucerna::cloud::e57
