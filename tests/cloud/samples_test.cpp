#include <nlohmann/json.hpp>

#include <random>

#include "cloud/bytes.h"
#include "cloud/crs.h"
#include "cloud/export_points.h"
#include "tests/cloud/import_fixture.h"
#include "tests/support/sample_data.h"

namespace lucerna::tests {
namespace {

using namespace cloud;
namespace fs = std::filesystem;

Vector vectorOf(const nlohmann::json& json) {
  return Vector(json.get<std::array<double, 3>>().data());
}

bool isEverSet(const Attribute* attribute) {
  return attribute != nullptr && (std::ranges::max(attribute->max) != 0 || attribute->min[0] != 0);
}

void expectReference(const Scan& scan, const nlohmann::json& expected, double colourTolerance = 0.01) {
  const ScanInfo& info = scan.info();
  ASSERT_EQ(info.points, expected["points"]);
  const Attribute* rgb = info.layout.find("rgb");
  EXPECT_EQ(isEverSet(rgb), expected["has_colour"]);
  EXPECT_EQ(isEverSet(info.layout.find("intensity")), expected["has_intensity"]);

  Vector sum = Vector::Zero();
  Vector colour = Vector::Zero();
  for (const std::string& record : recordsOf(scan)) {
    sum += info.quantisation.toScan(positionOf(bytesOf(record))) - info.bounds.min();
    for (int i = 0; rgb != nullptr && i < 3; ++i)
      colour[i] += rgb->rawValue(bytesOf(record), i) * 255 / fullColour(*rgb);
  }
  const auto count = static_cast<double>(info.points);
  // The reference reads a text's floats as 32-bit ones, and we keep all their digits.
  const double tolerance = 5e-7;
  EXPECT_LT((info.bounds.min() - vectorOf(expected["min"])).norm(), tolerance);
  EXPECT_LT((info.bounds.max() - vectorOf(expected["max"])).norm(), tolerance);
  EXPECT_LT((info.bounds.min() + sum / count - vectorOf(expected["centroid"])).norm(),
            tolerance + 1e-12 * info.bounds.diagonal().norm());
  if (isEverSet(rgb)) {
    EXPECT_LT((colour / count - vectorOf(expected["mean_rgb"])).norm(), colourTolerance);
  }
}

class Samples : public ImportFixture {
protected:
  void SetUp() override {
    SKIP_WITHOUT_SAMPLE_DATA();
    SKIP_WITHOUT_LASZIP();
    clouds = nlohmann::json::parse(contentsOf(sampleData() / "expected.json"))["clouds"];
    ASSERT_FALSE(clouds.empty());
  }

  /// The small samples that have points.
  [[nodiscard]] std::vector<std::string> formatSamples() const {
    std::vector<std::string> names;
    for (const auto& [name, expected] : clouds.items()) {
      if (name.starts_with("formats/") && expected["points"] > 0 && expected["points"] < 20000)
        names.push_back(name);
    }
    return names;
  }

  nlohmann::json clouds;
};

TEST_F(Samples, GiveTheReferenceValues) {
  for (const auto& [name, expected] : clouds.items()) {
    SCOPED_TRACE(name);
    if (expected["points"] == 0) {
      expectRefused(sampleData() / name, "holds no valid points");
    } else {
      expectReference(*import(sampleData() / name), expected);
      fs::remove_all(folder);
    }
  }
}

TEST_F(Samples, GiveThemAgainFromEveryExport) {
  for (const std::string& name : formatSamples()) {
    const auto scan = import(sampleData() / name);
    for (const char* target : {"out.las", "out.laz", "out.ply", "out.xyz", "out.csv"}) {
      SCOPED_TRACE(name + " as " + target);
      exportScans({{scan}}, scan->info().crs, scratch / target, progress, PendingPath::IfExists::Replace);
      const auto again = import(scratch / target);
      const bool eightBitColour = !std::string_view(target).starts_with("out.la");
      expectReference(*again, clouds[name], eightBitColour ? 0.5 * std::sqrt(3) : 0.01);
      EXPECT_TRUE(sameCrs(again->info().crs, scan->info().crs));
    }
    fs::remove(scratch / "out.prj");
  }
}

TEST_F(Samples, CountTheirInvalidPoints) {
  import(sampleData() / "formats/tiny_spherical.e57");
  EXPECT_EQ(counts.skipped, 180);
  import(sampleData() / "formats/complex-transform.ptx");
  EXPECT_EQ(counts.skipped, 8);
}

TEST_F(Samples, KeepTheirUnits) {
  const auto units = [&](const char* name) {
    return unitsAt(import(sampleData() / name)->info().crs, Vector::Zero());
  };
  EXPECT_EQ(units("formats/epsg_4326.las").horizontal, "degree");
  EXPECT_EQ(units("formats/autzen_trim.laz").metresPerUnit, Vector::Constant(0.3048));
  EXPECT_EQ(units("formats/test1_4.las").horizontal, "US survey foot");
  EXPECT_EQ(units("formats/1_4_w_evlr.laz").horizontal, "US survey foot");
  EXPECT_TRUE(units("pairs/autzen-bmx-2010.las").metresPerUnit.isApprox(Vector(1, 1, 1200.0 / 3937)));
}

TEST_F(Samples, AgreeOnAProjectionGivenByGeoKeysAndByItsCode) {
  const auto scan = import(sampleData() / "formats/autzen_trim.laz");
  const Vector middle = scan->info().bounds.center();
  EXPECT_LT((conversionAt(scan->info().crs, "EPSG:2994", middle) * middle - middle).norm(), 0.01);
}

TEST_F(Samples, AreRefusedWhenCutShort) {
  for (const std::string& name : formatSamples()) {
    const fs::path path = sampleData() / name;
    const bool declaresNoCount =
        path.extension() == ".xyz" || path.extension() == ".txt" || path.filename() == "ripple.pts";
    const std::string whole = contentsOf(path);
    // What follows the points is not needed, and in a mesh that is most of the file.
    const std::size_t kept = path.extension() == ".ply" ? whole.find("end_header") + 20 : whole.size() / 2;
    SCOPED_TRACE(name);
    if (!declaresNoCount) expectRefused(file(path.filename(), whole.substr(0, kept)), ". ");
  }
}

TEST_F(Samples, AreRefusedWhenTheTableOfACopcIsDamaged) {
  const fs::path path = sampleData() / "formats/1.2-with-color.copc.laz";
  std::string bytes = contentsOf(path);
  const auto table = load<std::uint64_t>(bytesOf(bytes) + las::readHeader(path).pointsOffset);
  expectRefused(file("a.laz", bytes.substr(0, table + 12)), "cut short");
  expectRefused(file("a.laz", bytes.replace(table + 8, 8, 8, '\0')), "damaged");
}

TEST_F(Samples, WithRandomDamageAreImportedOrRefusedByName) {
  std::mt19937_64 random(1);
  for (const std::string& name : formatSamples()) {
    const std::string whole = contentsOf(sampleData() / name);
    for (int round = 0; round < 4; ++round) {
      std::string bytes = whole;
      for (int i = 0; i < 3; ++i)
        bytes[random() % std::min<std::size_t>(bytes.size(), round % 2 == 0 ? 400 : SIZE_MAX)] =
            static_cast<char>(random());
      const fs::path damaged = file(fs::path(name).filename(), bytes);
      try {
        const auto scan = import(damaged);
        EXPECT_EQ(recordsOf(*scan).size(), counts.points) << name;
        fs::remove_all(folder);
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), testing::HasSubstr(damaged.filename()));
      }
    }
  }
}

}  // namespace
}  // namespace lucerna::tests
