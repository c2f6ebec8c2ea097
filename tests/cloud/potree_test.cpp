#include <brotli/encode.h>

#include "tests/cloud/import_fixture.h"

namespace lucerna::tests {
namespace {

using namespace cloud;

std::string node(char kind, char childMask, std::uint32_t points, std::uint64_t offset, std::uint64_t size) {
  return packed(kind, childMask, points, offset, size);
}

/// Bits `from` to `from + 15` of the three values, interleaved with the first lowest.
std::uint64_t woven(std::array<std::uint32_t, 3> values, int from) {
  std::uint64_t word = 0;
  for (int bit = 0; bit < 48; ++bit) word |= std::uint64_t{values[bit % 3] >> (from + bit / 3) & 1} << bit;
  return word;
}

std::string compressed(const std::string& bytes) {
  std::size_t size = BrotliEncoderMaxCompressedSize(bytes.size());
  std::string block(size, ' ');
  BrotliEncoderCompress(6, BROTLI_DEFAULT_WINDOW, BROTLI_DEFAULT_MODE, bytes.size(),
                        reinterpret_cast<const std::uint8_t*>(bytes.data()), &size,
                        reinterpret_cast<std::uint8_t*>(block.data()));
  return block.substr(0, size);
}

/// Folders with the oddities of those that PotreeConverter writes.
class PotreeFolder : public ImportFixture {
protected:
  void write(const char* encoding, const std::string& firstChunk, const std::string& otherChunks,
             const std::string& points) {
    file("metadata.json", fmt::format(R"({{
      "version": "2.0",
      "name": "C:\scans\"a"",
      "points": 999,
      "projection": "LOCAL_CS["site",UNIT["foot",0.3048]]",
      "hierarchy": {{"firstChunkSize": {}, "stepSize": 4, "depth": 0}},
      "offset": [0, 0, 0],
      "scale": [1, 1, 1],
      "boundingBox": {{"min": [0, 0, 0], "max": [400000, 400000, 400000]}},
      "encoding": "{}",
      "attributes": [
        {{"name": "position", "size": 12, "type": "int32", "min": [1, 2, 3], "max": [300000, 70000, 6]}},
        {{"name": "rgb", "size": 6, "type": "uint16", "min": [0, 0, 0], "max": [300, 2, 65535]}},
        {{"name": "user data", "size": 1, "type": "uint8",
          "min": [inf],
          "max": [-inf]
        }}]}})",
                                      firstChunk.size(), encoding));
    file("hierarchy.bin", firstChunk + otherChunks);
    file("octree.bin", points);
  }

  const std::string near = packed(1, 2, 3, short{0}, short{0}, short{0}, '\7');
  const std::string far = packed(300000, 70000, 6, short{300}, short{2}, short{-1}, '\11');
  const Rows both{{1, 2, 3, 0, 0, 0, 7}, {300000, 70000, 6, 300, 2, 65535, 9}};
};

TEST_F(PotreeFolder, OpensWithProxiesEmptyNodesAndInvalidJson) {
  const std::string unused = node(0, 0, 5, 0, 0);
  write("DEFAULT", node(1, 0x11, 0, 0, 0) + node(1, 0, 1, 19, 19) + node(2, 0, 0, 88, 44),
        unused + node(1, 0x10, 3, 0, 0) + node(0, 0, 1, 0, 19), far + near);
  const Scan scan(scratch.path());
  EXPECT_EQ(scan.info().points, 2);
  EXPECT_EQ(scan.info().crs, R"(LOCAL_CS["site",UNIT["foot",0.3048]])");
  EXPECT_EQ(rowsOf(scan, {"rgb", "user data"}), both);
  const NodeIndex deepest = scan.nodes()[scan.nodes()[rootNode].child(4)].child(4);
  EXPECT_EQ(scan.nodes()[deepest].level, 2);
  EXPECT_TRUE(scan.bounds(deepest).contains(Vector(300000, 70000, 6)));
  EXPECT_FALSE(scan.bounds(deepest).contains(Vector(290000, 70000, 6)));
}

TEST_F(PotreeFolder, OpensWithBrotli) {
  const std::string block =
      compressed(packed(woven({1, 2, 3}, 16), woven({1, 2, 3}, 0), woven({300000, 70000, 6}, 16),
                        woven({300000, 70000, 6}, 0), woven({}, 0), woven({300, 2, 65535}, 0), '\7', '\11'));
  write("BROTLI", node(1, 1, 2, 0, block.size()) + node(1, 0, 0, 0, 0), "", block);
  EXPECT_EQ(rowsOf(Scan(scratch.path()), {"rgb", "user data"}), both);
  for (const std::uint32_t wrongCount : {1U, 3U, UINT32_MAX}) {
    write("BROTLI", node(1, 0, wrongCount, 0, block.size()), "", block);
    EXPECT_THAT([&] { std::ignore = Scan(scratch.path()).read(rootNode); }, failsSaying("damaged"));
  }
}

TEST_F(PotreeFolder, IsRefusedWhenDamaged) {
  const auto open = [&] { return Scan(scratch.path()).info().points; };
  write("DEFAULT", node(1, 0, 2, 0, 38), "", near);
  EXPECT_THAT(open, failsSaying("octree.bin': it ends early"));
  write("DEFAULT", node(1, 0, 2, 0, 19), "", near);
  EXPECT_THAT(open, failsSaying("do not have the size"));
  write("DEFAULT", node(0, 1, 1, 0, 19) + node(2, 0, 0, 0, 44), "", near);
  EXPECT_THAT(open, failsSaying("hierarchy.bin"));
  write("DEFAULT", node(0, 3, 1, 0, 19), "", near);
  EXPECT_THAT(open, failsSaying("hierarchy.bin"));
  file("metadata.json", R"({"version": "2.0")");
  EXPECT_THAT(open, failsSaying("metadata.json"));
}

}  // namespace
}  // namespace lucerna::tests
