#include <random>

#include "cloud/crs.h"
#include "cloud/export_points.h"
#include "cloud/formats/geo_keys.h"
#include "tests/cloud/las_files.h"

namespace lucerna::tests {
namespace {

using namespace cloud;

Records randomRecords(std::size_t count, std::size_t size, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  Records records(count, std::string(size, ' '));
  for (std::string& record : records)
    std::ranges::generate(record, [&] { return static_cast<char>(random()); });
  return records;
}

class Las : public ImportFixture {
protected:
  /// The records of an uncompressed file, as they lie in it.
  static Records rawRecords(const std::filesystem::path& path) {
    const las::Header header = las::readHeader(path);
    const std::string bytes = contentsOf(path).substr(header.pointsOffset);
    Records records;
    appendRecords(records, std::as_bytes(std::span(bytes)), header.recordSize());
    return sorted(records);
  }

  /// Random bytes set every flag, and span all of int32.
  void expectEveryBitBack(const char* through, std::size_t points) {
    for (int format = 0; format <= 10; ++format) {
      SCOPED_TRACE(format);
      las::Header header = lasHeader(format, {Vector(0.001, 0.01, 1.3e-6), Vector(1, 7691239.553, -3)});
      header.info.layout.add({.name = "echo", .type = ValueType::Int16, .scale = {0.5, 1, 1}, .offset = {7}});
      header.info.standardGpsTime = format % 2 == 0;
      const Records records = randomRecords(format == 7 ? points : 300, header.recordSize(), format);
      import(file("in.las", lasFile(header, records)));
      exportPath(folder, scratch / through, progress, PendingPath::IfExists::Replace);
      import(scratch / through);
      exportPath(folder, scratch / "out.las", progress, PendingPath::IfExists::Replace);

      EXPECT_TRUE(rawRecords(scratch / "out.las") == sorted(records));
      const ScanInfo out = las::readHeader(scratch / "out.las").info;
      EXPECT_EQ(out.quantisation.scale, header.info.quantisation.scale);
      EXPECT_EQ(out.quantisation.offset, header.info.quantisation.offset);
      EXPECT_EQ(out.bounds.max(), Scan(folder).info().bounds.max());
      EXPECT_EQ(out.standardGpsTime, header.info.standardGpsTime);
      EXPECT_TRUE(out.layout.find("echo")->encodesLike(*header.info.layout.find("echo")));
    }
  }
};

TEST_F(Las, KeepsEveryBitOfEveryFormat) {
  expectEveryBitBack("between.las", 110000);
}

TEST_F(Las, KeepsEveryBitOfEveryFormatThroughLaz) {
  SKIP_WITHOUT_LASZIP();
  expectEveryBitBack("between.laz", 110000);
}

TEST_F(Las, NamesTheBitFieldsAsTheStandardDoes) {
  const std::vector<std::string> names{"intensity",      "return number",        "number of returns",
                                       "classification", "classification flags", "user data",
                                       "point source id"};
  const std::string head = packed(1, 2, 3, std::uint16_t{500});
  const std::string legacy = head + packed('\x1a', '\x86', '\xf0', '\x09', std::uint16_t{77});
  EXPECT_EQ(rowsOf(*import(file("a.las", lasFile(lasHeader(0), {legacy}))), names),
            (Rows{{1, 2, 3, 500, 2, 3, 6, 4, 9, 77}}));
  const std::string extended =
      head + packed('\xc9', '\x38', '\xc8', '\x09', short{-15000}, std::uint16_t{77}, 2.5);
  const auto scan = import(file("a.las", lasFile(lasHeader(6), {extended})));
  EXPECT_EQ(rowsOf(*scan, names), (Rows{{1, 2, 3, 500, 9, 12, 200, 8, 9, 77}}));
  EXPECT_EQ(rowsOf(*scan, {"scan angle", "gps-time", "scanner flags"}), (Rows{{1, 2, 3, -15000, 2.5, 3}}));
}

TEST_F(Las, DecidesTheColourDepthOnceAFileAndKeepsBlack) {
  const auto depth = [&](std::uint16_t dark, std::uint16_t bright) {
    const auto scan =
        import(file("a.las", lasFile(lasHeader(2), {colouredRecord({}, dark), colouredRecord({}, bright)})));
    EXPECT_EQ(rowsOf(*scan, {"rgb"}).front()[3], dark);
    return fullColour(*scan->info().layout.find("rgb"));
  };
  EXPECT_EQ(depth(20, 200), 255);
  EXPECT_EQ(depth(200, 60000), 65535);
  EXPECT_EQ(depth(0, 0), 255);
}

TEST_F(Las, TakesItsBoundsFromThePointsWhateverTheHeaderSays) {
  const Records records{colouredRecord({-1004, 5, 0}, 0), colouredRecord({2004, 3004, 7}, 0)};
  const Rows points{{-10.04, 0.05, 0}, {20.04, 30.04, 0.07}};
  for (const Box& claimed : {Box(Vector(-10, 0, 0), Vector(20, 30, 0)), Box(Vector::Zero()),
                             Box(Vector::Constant(5e6), Vector::Constant(6e6)),
                             Box(Vector::Constant(-1e300), Vector::Constant(1e300)),
                             Box(Vector::Ones(), Vector::Zero()), Box(Vector::Constant(NAN))}) {
    las::Header header = lasHeader(2, {Vector::Constant(0.01)});
    header.info.bounds = claimed;
    const auto scan = import(file("a.las", lasFile(header, records)));
    EXPECT_EQ(rowsOf(*scan), points);
    EXPECT_TRUE(scan->info().bounds.isApprox(Box(Vector(points[0].data()), Vector(points[1].data()))));
  }
}

TEST_F(Las, IsRefusedWhenDamaged) {
  const std::string sound = lasFile(lasHeader(2), Records(10, colouredRecord({}, 0)));
  const auto patched = [&](std::size_t at, const std::string& bytes) {
    return file("a.las", std::string(sound).replace(at, bytes.size(), bytes));
  };
  expectRefused(file("a.las", sound.substr(0, sound.size() - 30)), "declares 10 points but ends after 8");
  expectRefused(file("a.las", sound.substr(0, 100)), "cut short");
  expectRefused(patched(0, "PK"), "not a LAS");
  expectRefused(patched(104, "\x0b"), "point format 11");
  expectRefused(patched(105, packed(short{4})), "4 bytes each");
  expectRefused(patched(131, packed(0.0)), "scale");
  expectRefused(patched(235, packed(sound.size(), 1)), "it is cut short");
  expectRefused(patched(247, packed(1'000'000'000'000)), "declares 1000000000000 points");
  expectRefused(file("a.las", lasFile(lasHeader(2), {}) + colouredRecord({}, 0)), "left unfinished");
  expectRefused(file("a.las", lasFile(lasHeader(2), {})), "no valid points");
}

TEST_F(Las, RefusesALazThatIsCutShortOrClaimsTooMuch) {
  SKIP_WITHOUT_LASZIP();
  exportPath(file("a.las", lasFile(lasHeader(0), randomRecords(3000, 20, 1))), scratch / "sound.laz",
             progress);
  std::string laz = contentsOf(scratch / "sound.laz");
  expectRefused(file("a.laz", laz.substr(0, laz.size() / 2)), "cut short");
  expectRefused(file("a.laz", laz.replace(247, 8, packed(1'000'000'000'000))), "cut short");
}

TEST_F(Las, RefusesALazWithDamageInTheLastChunkOfABlock) {
  SKIP_WITHOUT_LASZIP();
  Records records;
  for (int i = 0; i < 150000; ++i) records.push_back(colouredRecord({i, i * 7919 % 10007, 0}, 0));
  exportPath(file("a.las", lasFile(lasHeader(2), records)), scratch / "sound.laz", progress);
  std::string laz = contentsOf(scratch / "sound.laz");
  expectRefused(file("a.laz", laz.replace(laz.size() / 2, 4, "oops")), "damaged");
}

std::string crsOf(std::vector<std::uint16_t> keys) {
  keys.insert(keys.begin(), {1, 1, 0, static_cast<std::uint16_t>(keys.size() / 4)});
  return crsOfGeoKeys(std::as_bytes(std::span(keys)), {});
}

TEST(GeoKeys, GiveTheSystemAndLetTheUnitsOverruleIt) {
  EXPECT_TRUE(sameCrs(crsOf({1024, 0, 1, 1, 3072, 0, 1, 32617}), "EPSG:32617"));
  EXPECT_TRUE(sameCrs(crsOf({1024, 0, 1, 2, 2048, 0, 1, 4326}), "EPSG:4326"));
  EXPECT_EQ(crsOf({1024, 0, 1, 1}), "");
  const Units mixed = unitsAt(crsOf({3072, 0, 1, 26910, 4096, 0, 1, 5703, 4099, 0, 1, 9002}), Vector::Zero());
  EXPECT_EQ(mixed.metresPerUnit, Vector(1, 1, 0.3048));
  EXPECT_EQ(unitsAt(crsOf({3072, 0, 1, 26910, 3076, 0, 1, 9002}), Vector::Zero()).horizontal, "foot");
  EXPECT_EQ(unitsAt(crsOf({1024, 0, 1, 1, 3076, 0, 1, 9003}), Vector::Zero()).vertical, "US survey foot");
}

TEST(GeoKeys, NameAProjectionThatHasNoCode) {
  EXPECT_EQ(crsName(crsOf({1024, 0, 1, 1, 2048, 0, 1, 4326, 3072, 0, 1, 32767, 3074, 0, 1, 16033})),
            "WGS 84 / Transverse Mercator");
}

}  // namespace
}  // namespace lucerna::tests
