#include "cloud/crs.h"

#include "tests/cloud/scan_contents.h"
#include "tests/support/listed_points.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::tests {
namespace {

using namespace cloud;

constexpr double surveyFoot = 1200.0 / 3937;

TEST(Crs, GivesTheLengthOfEachAxisUnit) {
  EXPECT_EQ(unitsAt("", {1, 2, 3}).metresPerUnit, Vector::Ones());
  EXPECT_EQ(unitsAt("EPSG:2994", Vector::Zero()).metresPerUnit, Vector::Constant(0.3048));
  EXPECT_TRUE(unitsAt("EPSG:26910+6360", Vector::Zero()).metresPerUnit.isApprox(Vector(1, 1, surveyFoot)));
  EXPECT_EQ(unitsAt("+proj=utm +zone=10 +ellps=GRS80 +towgs84=1,2,3 +units=ft", Vector::Zero()).horizontal,
            "foot");
  EXPECT_EQ(unitsAt("PROJCS[broken", Vector::Zero()).horizontal, "unknown");
}

TEST(Crs, GivesTheLengthOfADegreeAtALatitude) {
  const Units units = unitsAt("EPSG:4326", {10, 60, 0});
  EXPECT_TRUE(units.angular);
  EXPECT_LT((units.metresPerUnit - Vector(55800, 111412, 1)).norm(), 1);
}

TEST(Crs, ConvertsAboutAPosition) {
  const Transform toUtm = conversionAt("EPSG:4326", "EPSG:32633", {15, 0, 0});
  EXPECT_LT(
      (toUtm * Vector(15.001, 0.002, 7) - Vector(500000 + 0.9996 * 111.3195, 0.9996 * 221.1486, 7)).norm(),
      1e-3);
  // One projection, in feet and in metres.
  const Vector feet(636000, 849000, 400);
  EXPECT_LT((conversionAt("EPSG:2992", "EPSG:2991", feet) * feet - 0.3048 * feet).norm(), 1e-3);
  EXPECT_LT((conversionAt("EPSG:2992", "", feet) * feet - 0.3048 * feet).norm(), 1e-6);
  const Vector utm(500000, 4900000, 100);
  EXPECT_NEAR((conversionAt("EPSG:26910+6360", "EPSG:26910+5703", utm) * utm).z(), 100 * surveyFoot, 1e-6);
  EXPECT_THAT([] { std::ignore = conversionAt("EPSG:4326", "EPSG:32633", {15, 400, 0}); },
              failsSaying("Cannot convert"));
}

TEST(Crs, KnowsOneSystemInTwoSpellings) {
  EXPECT_TRUE(sameCrs("EPSG:31467", crsAsWkt("EPSG:31467")));
  EXPECT_FALSE(sameCrs("EPSG:32632", "EPSG:32633"));
  EXPECT_FALSE(sameCrs("EPSG:32632", ""));
}

TEST(Crs, OfDegreesGivesAnOctreeOfCubesInMetres) {
  const ScratchFolder scratch;
  ListedPoints points(std::vector<Vector>{{10, 60, 0}, {10.01, 60.01, 40}},
                      {.scale = Vector(1e-7, 1e-7, 1e-3)});
  points.claims().crs = "EPSG:4326";
  const Vector metres = points.build(scratch / "scan")->cube().sizes().cwiseProduct(Vector(55800, 111412, 1));
  EXPECT_LT(metres.maxCoeff() / metres.minCoeff(), 1.01);
}

}  // namespace
}  // namespace lucerna::tests
