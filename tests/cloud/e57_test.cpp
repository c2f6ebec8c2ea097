#include <numbers>

#include "tests/cloud/import_fixture.h"

namespace lucerna::tests {
namespace {

using E57 = ImportFixture;

struct E57Scan {
  std::string pose;  ///< As XML.
  std::vector<std::pair<std::string, std::vector<double>>> fields;
};

constexpr std::size_t pagePayload = 1020;

std::uint64_t physical(std::uint64_t offset) {
  return offset + offset / pagePayload * 4;
}

/// Each page ends in its CRC-32C, with the highest byte first.
std::string paged(std::string bytes) {
  bytes.resize((bytes.size() / pagePayload + 1) * pagePayload);
  std::string pages;
  for (std::size_t at = 0; at < bytes.size(); at += pagePayload) {
    const std::string page = bytes.substr(at, pagePayload);
    std::uint32_t crc = ~0U;
    for (const char byte : page) {
      crc ^= static_cast<std::uint8_t>(byte);
      for (int bit = 0; bit < 8; ++bit) crc = (crc & 1) != 0 ? crc >> 1 ^ 0x82f63b78 : crc >> 1;
    }
    pages += page + packed(__builtin_bswap32(~crc));
  }
  return pages;
}

/// Every field is a double, and each scan is one packet.
std::string e57File(const std::vector<E57Scan>& scans) {
  std::string bytes(48, '\0');
  std::string xml = "<e57Root><data3D>";
  for (const E57Scan& scan : scans) {
    xml += fmt::format(R"(<vectorChild><pose>{}</pose><points fileOffset="{}" recordCount="{}"><prototype>)",
                       scan.pose, physical(bytes.size()), scan.fields.front().second.size());
    std::string packet = packed(static_cast<std::uint16_t>(scan.fields.size()));
    std::string streams;
    for (const auto& [name, values] : scan.fields) {
      xml += fmt::format(R"(<{} type="Float"/>)", name);
      packet += packed(static_cast<std::uint16_t>(values.size() * sizeof(double)));
      for (const double value : values) streams += packed(value);
    }
    xml += "</prototype></points></vectorChild>";
    packet += streams;
    bytes += packed(std::uint64_t{1}, 36 + packet.size(), physical(bytes.size() + 32), std::uint64_t{0});
    bytes += packed(std::uint16_t{1}, static_cast<std::uint16_t>(packet.size() + 3)) + packet;
  }
  xml += "</data3D></e57Root>";
  const std::uint64_t size = paged(bytes + xml).size();
  bytes.replace(0, 48,
                "ASTM-E57" + packed(1, 0, size, physical(bytes.size()), xml.size(), std::uint64_t{1024}));
  return paged(bytes + xml);
}

TEST_F(E57, PosesEachScanConvertsSphericalPointsAndDropsInvalidOnes) {
  using std::numbers::pi;
  const E57Scan turnedAboutZ{
      "<rotation><w>0.7071067811865476</w><z>0.7071067811865476</z></rotation>"
      "<translation><x>500000</x><y>4500000</y></translation>",
      {{"cartesianX", {1, 9}},
       {"cartesianY", {2, 9}},
       {"cartesianZ", {3, 9}},
       {"cartesianInvalidState", {0, 2}}}};
  const E57Scan spherical{"<translation><x>500010</x><y>4500000</y><z>1</z></translation>",
                          {{"sphericalRange", {2, 7, 4}},
                           {"sphericalAzimuth", {pi / 2, 0, pi}},
                           {"sphericalElevation", {0, 0, pi / 2}},
                           {"sphericalInvalidState", {0, 1, 0}},
                           {"intensity", {0.25, 0, 0.5}}}};
  EXPECT_EQ(rowsOf(*import(file("a.e57", e57File({turnedAboutZ, spherical}))), {"intensity"}),
            (Rows{{499998, 4500001, 3, 0}, {500010, 4500000, 5, 0.5}, {500010, 4500002, 1, 0.25}}));
  EXPECT_EQ(counts.skipped, 2);
}

TEST_F(E57, IsRefusedWhenDamaged) {
  const std::vector<double> many(500, 1.5);
  std::string bytes = e57File({{"", {{"cartesianX", many}, {"cartesianY", many}, {"cartesianZ", many}}}});
  EXPECT_EQ(import(file("a.e57", bytes))->info().points, 500);
  expectRefused(file("a.e57", bytes.substr(0, 5000)), "ends early");
  expectRefused(file("a.e57", bytes.replace(5000, 1, "?")), "checksum");
  expectRefused(file("a.e57", e57File({{"", {{"intensity", many}}}})), "no coordinates");
}

}  // namespace
}  // namespace lucerna::tests
