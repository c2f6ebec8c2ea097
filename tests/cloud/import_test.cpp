#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "cloud/export_points.h"
#include "tests/cloud/las_files.h"
#include "tests/support/listed_points.h"

namespace lucerna::tests {
namespace {

using namespace cloud;
using Import = ImportFixture;
namespace fs = std::filesystem;

const ImportOptions overwriting{.build = {.ifExists = PendingPath::IfExists::Replace}};

TEST_F(Import, JoinsFilesOfDifferentScalesAndOffsetsExactly) {
  const fs::path coarse =
      file("a.las", lasFile(lasHeader(2, {Vector::Constant(0.01), Vector(500000, 4500000, 0)}),
                            {colouredRecord({1, 2, 3}, 200)}));
  const fs::path fine =
      file("b.las", lasFile(lasHeader(2, {Vector::Constant(0.001), Vector(501000, 4000000, 7)}),
                            {colouredRecord({1, 2, 3}, 60000)}));
  const fs::path text = file("c.csv", "x,y,z,intensity,depth\n502000.5,4500000,1,0.5,9\n");
  const auto scan = importAll({coarse, fine, text});
  EXPECT_EQ(scan->info().quantisation.scale, Vector::Constant(0.001));
  EXPECT_EQ(rowsOf(*scan, {"rgb", "intensity", "depth"}),
            (Rows{{500000.01, 4500000.02, 0.03, 200 * 257, 0, 0, 0, 0},
                  {501000.001, 4000000.002, 7.003, 60000, 0, 0, 0, 0},
                  {502000.5, 4500000, 1, 0, 0, 0, 0.5, 9}}));
}

TEST_F(Import, JoinsFilesWhoseHeadersHideHowFarTheyReach) {
  const fs::path near = file("a.las", lasFile(lasHeader(2), {colouredRecord({}, 0)}));
  const fs::path far = file(
      "b.las", lasFile(lasHeader(2, {.offset = Vector(1e9, 0, 0)}), {colouredRecord({2000000001, 0, 0}, 0)}));
  EXPECT_EQ(rowsOf(*importAll({near, far})), (Rows{{0, 0, 0}, {3000000001, 0, 0}}));
}

TEST_F(Import, JoinsASixteenBitFileThatStartsDark) {
  Records records(100001, colouredRecord({}, 100));
  records.back() = colouredRecord({1, 1, 1}, 40000);
  const Rows rows =
      rowsOf(*importAll({file("a.las", lasFile(lasHeader(2), records)), file("b.xyz", "2 2 2")}), {"rgb"});
  EXPECT_EQ(rows.front()[3], 100);
  EXPECT_EQ(rows[100000][3], 40000);
}

TEST_F(Import, RefusesToJoinDifferentCoordinateSystems) {
  const auto in = [&](const char* name, const char* crs) {
    return file(name, lasFile(lasHeader(2, {}, crs), {colouredRecord({}, 0)}));
  };
  EXPECT_THAT([&] { importAll({in("a.las", "EPSG:32632"), in("b.las", "EPSG:32633")}); },
              failsSaying("b.las' is in WGS 84 / UTM zone 33N"));
  EXPECT_THAT(importAll({in("a.las", ""), in("b.las", "EPSG:32633")})->info().crs, testing::HasSubstr("33N"));
}

TEST_F(Import, TurnsYUpScansUprightWithTheirNormals) {
  const auto scan =
      importAll({file("a.xyz", "x y z nx ny nz\n1.001 2 3 0 1 0\n4 5 -6.5 0 0 1\n")}, {.yUp = true});
  EXPECT_EQ(rowsOf(*scan, {"NormalX", "NormalY", "NormalZ"}),
            (Rows{{1.001, -3, 2, 0, 0, 1}, {4, 6.5, 5, 0, -1, 0}}));
}

TEST_F(Import, RefusesToTurnLatitudesIntoHeights) {
  const fs::path degrees = file("a.csv", "lon,lat,alt\n12.5,41.8,30\n");
  EXPECT_THAT([&] { importAll({degrees}, {.yUp = true}); }, failsSaying("upright already"));
}

TEST_F(Import, ReplacesOnlyAScanAndOnlyWhenAsked) {
  import(file("a.xyz", "1 2 3"));
  const fs::path other = file("b.xyz", "4 5 6");
  EXPECT_THAT([&] { importScan({other}, folder, progress); }, failsSaying("exists already"));
  EXPECT_THAT([&] { importScan({file("c.xyz", "nothing")}, folder, progress, overwriting); },
              failsSaying("c.xyz"));
  EXPECT_EQ(rowsOf(Scan(folder)), (Rows{{1, 2, 3}}));
  importScan({folder / "metadata.json", other}, folder, progress, overwriting);
  EXPECT_EQ(rowsOf(Scan(folder)), (Rows{{1, 2, 3}, {4, 5, 6}}));

  file(folder / "notes.txt", "mine");
  EXPECT_THAT([&] { importScan({other}, folder, progress, overwriting); }, failsSaying("more than a scan"));
  EXPECT_THAT([&] { importScan({other}, other, progress, overwriting); }, failsSaying("more than a scan"));
}

TEST_F(Import, SaysWhatIsWrongWithAPath) {
  expectRefused(scratch / "absent.las", "No such file");
  expectRefused(file("photo.jpg", "..."), ".las .laz");
  expectRefused(file("a.e57", "not at all"), "not an E57");
  fs::create_directory(scratch / "folder");
  expectRefused(scratch / "folder", "no Potree 2.0 scan");
  file("folder/tile.laz", "...");
  expectRefused(scratch / "folder", "folder/*.laz");
}

/// Calls `interrupt` halfway through its points.
class InterruptedSource final : public PointSource {
public:
  explicit InterruptedSource(std::function<void()> interrupt) : interrupt_(std::move(interrupt)) {}

  [[nodiscard]] const ScanInfo& info() const override { return points_.info(); }
  [[nodiscard]] std::size_t blockCount() const override { return points_.blockCount(); }
  std::uint64_t read(std::size_t block, const RecordSink& sink) const override {
    if (block == blockCount() / 2) interrupt_();
    return points_.read(block, sink);
  }

private:
  ListedPoints points_{std::vector<Vector>(50000, Vector::Zero()), {}};
  std::function<void()> interrupt_;
};

TEST_F(Import, LeavesNothingWhenCancelled) {
  EXPECT_THROW(buildScan(InterruptedSource([&] { progress.cancel(); }), scratch / "scan", progress),
               Cancelled);
  EXPECT_THAT(entries(), testing::IsEmpty());
}

TEST_F(Import, LeavesNoScanWhenKilledAndTheNextSweepsUp) {
  const pid_t child = ::fork();
  if (child == 0) buildScan(InterruptedSource([] { ::raise(SIGKILL); }), scratch / "scan", progress);
  ::waitpid(child, nullptr, 0);
  ASSERT_EQ(entries().size(), 1);
  const fs::path leftover = entries().front();
  EXPECT_TRUE(leftover.filename().string().starts_with(".partial-"));
  EXPECT_FALSE(Scan::isFolder(leftover / "scan"));

  PendingPath running(scratch / "running", PendingPath::IfExists::Refuse);
  file(running.path(), "in use");
  fs::create_directories(scratch / ".partial-notes/mine");
  import(file("a.xyz", "1 2 3"));
  EXPECT_FALSE(fs::exists(leftover));
  EXPECT_TRUE(fs::exists(running.path()));
  EXPECT_TRUE(fs::exists(scratch / ".partial-notes/mine"));
}

TEST_F(Import, SweepsUpAllThatAKilledImportOfAFileLeft) {
  const fs::path source = file("a.xyz", "1 2 3");
  const pid_t child = ::fork();
  if (child == 0) {  // It is killed at its first write.
    std::signal(SIGXFSZ, [](int) { ::raise(SIGKILL); });
    const rlimit nothing{};
    ::setrlimit(RLIMIT_FSIZE, &nothing);
    import(source);
  }
  ::waitpid(child, nullptr, 0);
  ASSERT_GT(entries().size(), 1);
  import(source);
  EXPECT_THAT(entries(), testing::ElementsAre(source, folder));
}

/// While this lives, writing a file past that size fails as on a full disk.
class FullDisk {
public:
  explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    ::getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FullDisk() {
    ::setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

private:
  void (*handler_)(int);
  rlimit before_{};
};

TEST_F(Import, AndExportLeaveNothingOnAFullDisk) {
  Records records;
  for (int i = 0; i < 100000; ++i)
    records.push_back(
        colouredRecord({i * 7919 % 10007, i, i * 31 % 977}, static_cast<std::uint16_t>(i * 12345)));
  const fs::path source = file("a.las", lasFile(lasHeader(2), records));
  const FullDisk full(20000);
  EXPECT_THAT([&] { import(source); }, failsSaying("Free some space"));
  for (const std::string& extension : writableExtensions()) {
    if (extension == ".laz" && !las::hasLaszip()) continue;
    EXPECT_THAT([&] { exportPath(source, scratch / ("b" + extension), progress); },
                failsSaying("Free some space"));
  }
  EXPECT_THAT(entries(), testing::ElementsAre(source));
}

}  // namespace
}  // namespace lucerna::tests
