#include "cuda/painting.h"

#include <gmock/gmock.h>

#include <random>

#include "core/error.h"
#include "tests/support/on_each_device.h"

namespace lucerna::cuda {
namespace {

struct Site {
  const char* name;
  Quantisation quantisation;
  double widthUnits;
  double radiusMetres;
  Transform scanToScene = Transform::Identity();
  double placeUnits = 0;  ///< Where to paint, from the middle.
};

std::vector<Site> sites() {
  const Quantisation utm{Vector::Constant(0.001), {500'000, 4'500'000, 0}};
  const Transform tilted =
      Eigen::Translation3d(3, 4, 5) * Eigen::AngleAxisd(0.7, Vector(1, 2, 3).normalized());
  return {{"a room at UTM coordinates", utm, 20, 0.5},
          {"a brush of 5 mm at the edge of 10 km", utm, 10'000, 0.005, Transform::Identity(), 4'990},
          {"a brush across the seam of eight cubes", utm, 10'000, 0.05, Transform::Identity(), 1'048.576},
          {"a brush of 700 m", utm, 10'000, 700},
          {"nanometre steps", {Vector::Constant(1e-9), Vector::Zero()}, 4, 0.02},
          {"unequal steps", {{0.01, 0.003, 0.0001}, {7, 8, 9}}, 500, 2},
          {"feet, turned",
           {Vector::Constant(0.01), {636'000, 849'000, 0}},
           3000,
           3,
           tilted * Eigen::Scaling(0.3048)},
          {"degrees",
           {{1e-7, 1e-7, 0.01}, {12, 42, 0}},
           200,
           4,
           Transform(Eigen::Scaling(82'000.0, 111'000.0, 1.0))}};
}

/// The oracle: metres from the dabs' surface, negative inside.
double distanceMetres(const Dabs& dabs, const Vector& point) {
  double nearest = HUGE_VAL;
  for (const Vector& centre : dabs.centres) {
    const Vector beyond = (dabs.axes.transpose() * (point - centre)).cwiseAbs().array() - dabs.radiusMetres;
    const double toBox = beyond.cwiseMax(0).norm() + std::min(beyond.maxCoeff(), 0.0);
    nearest = std::min(nearest,
                       dabs.shape == BrushShape::Box ? toBox : (point - centre).norm() - dabs.radiusMetres);
  }
  return nearest;
}

/// Random points and strokes around one place of a site.
class Trial {
public:
  Trial(const Site& site, unsigned seed)
      : site_(site),
        random_(seed),
        place_(site.scanToScene * (site.quantisation.offset + Vector::Constant(site.placeUnits))) {
    const Transform sceneToStored = (site.scanToScene * site.quantisation.storedToScan()).inverse();
    for (std::size_t index = 0; index < std::size_t{40} * pageSize; ++index) {
      const Eigen::Vector3i stored = (sceneToStored * around(2.2)).array().round().cast<int>();
      points.push_back({stored.x(), stored.y(), stored.z()});
    }
    for (int stroke = 0; stroke < 4; ++stroke) {
      Dabs& dabs = strokes.emplace_back();
      dabs.shape = random_() % 2 == 0 ? BrushShape::Sphere : BrushShape::Box;
      dabs.operation = stroke == 2 ? SetOperation::Subtract : SetOperation::Add;
      dabs.radiusMetres = site.radiusMetres * (1 + unit_(random_) * 0.4);
      dabs.axes = Eigen::AngleAxisd(3 * unit_(random_), (around(1) - place_).normalized()).matrix();
      for (auto left = 1 + random_() % 3; left > 0; --left) dabs.centres.push_back(around(0.8));
    }
  }

  /// Paints stroke i with the first `loadedPages[i]` pages of the points loaded.
  [[nodiscard]] Selection paint(const Device& device, const std::array<std::uint32_t, 4>& loadedPages) const {
    const Buffer<StoredPosition> pool(device, points);
    const Vector half = Vector::Constant(site_.widthUnits / 2);
    PaintedScan scan{id,
                     site_.quantisation,
                     {site_.quantisation.offset - half, site_.quantisation.offset + half},
                     site_.scanToScene,
                     pool.data()};
    Selection selection;
    for (std::size_t stroke = 0; stroke < strokes.size(); ++stroke) {
      std::vector<Page> pages(loadedPages[stroke]);
      for (std::uint32_t page = 0; page < pages.size(); ++page) pages[page] = {page * pageSize, pageSize};
      scan.loadedPages = pages;
      selection = painted(device, selection, scan, strokes[stroke]);
    }
    return selection;
  }

  /// Whether the strokes select the point, or none if it is within `margin` radii of a surface that decides.
  [[nodiscard]] std::optional<bool> expected(StoredPosition point, double margin) const {
    std::optional<bool> selected = false;
    for (const Dabs& dabs : strokes) {
      const double radii =
          distanceMetres(dabs, site_.scanToScene * site_.quantisation.toScan(point)) / dabs.radiusMetres;
      const bool outcome = dabs.operation == SetOperation::Add;
      if (radii < -margin) {
        selected = outcome;
      } else if (radii <= margin && selected != outcome) {
        selected.reset();
      }
    }
    return selected;
  }

  ScanId id = ScanId::parse("00000000-0000-4000-8000-000000000001");
  std::vector<StoredPosition> points;
  std::vector<Dabs> strokes;

private:
  Vector around(double radii) {
    return place_ + Vector{unit_(random_), unit_(random_), unit_(random_)} * radii * site_.radiusMetres;
  }

  Site site_;
  std::mt19937 random_;
  std::uniform_real_distribution<double> unit_{-1, 1};
  Vector place_;
};

void expectAgreement(const Trial& trial, const SelectionFilter& filter, double margin) {
  std::array<int, 2> judged{};
  for (const StoredPosition point : trial.points) {
    const std::optional<bool> expected = trial.expected(point, margin);
    if (!expected) continue;
    ASSERT_EQ(filter.contains(point), *expected) << point.x << ' ' << point.y << ' ' << point.z;
    ++judged[*expected ? 1 : 0];
  }
  EXPECT_THAT(judged, testing::Each(testing::Gt(100)));
}

class Painting : public tests::OnEachDevice {};

TEST_P(Painting, IsRightBeyondAThirtySecondOfTheRadiusWhateverWasLoaded) {
  unsigned seed = 0;
  for (const Site& site : sites()) {
    for (const std::array<std::uint32_t, 4> loaded :
         {std::array{0U, 0U, 0U, 0U}, {20, 1, 0, 8}, {1, 20, 20, 0}}) {
      SCOPED_TRACE(testing::Message() << site.name << ", seed " << ++seed);
      const Trial trial(site, seed);
      expectAgreement(trial, {trial.paint(device(), loaded), trial.id, site.quantisation}, 1.0 / 32);
    }
  }
}

TEST_P(Painting, IsExactForLoadedPoints) {
  unsigned seed = 100;
  for (const Site& site : sites()) {
    SCOPED_TRACE(site.name);
    const Trial trial(site, ++seed);
    expectAgreement(trial, {trial.paint(device(), {40, 40, 40, 40}), trial.id, site.quantisation}, 1e-6);
  }
}

TEST_P(Painting, HoldsForTheScanImportedAgainWithOtherIntegers) {
  const Site site = sites().front();
  const Trial trial(site, 7);
  const Selection selection = trial.paint(device(), {40, 40, 40, 40});
  const SelectionFilter before(selection, trial.id, site.quantisation);
  const SelectionFilter after(selection, trial.id,
                              {site.quantisation.scale / 10, site.quantisation.offset - Vector(1, 2, 3)});
  for (const StoredPosition p : trial.points) {
    ASSERT_EQ(after.contains({10 * p.x + 10'000, 10 * p.y + 20'000, 10 * p.z + 30'000}), before.contains(p));
  }
}

TEST_P(Painting, LeavesNothingOnceAllIsErasedOrWhenItMissesTheScan) {
  const PaintedScan scan{{}, {Vector::Constant(0.001)}, {Vector::Zero(), Vector::Constant(10)}};
  const Selection dab = painted(device(), {}, scan, {.centres = {{5, 5, 5}}});
  EXPECT_FALSE(dab.empty());
  EXPECT_TRUE(painted(device(), dab, scan,
                      {.operation = SetOperation::Subtract, .radiusMetres = 1.1, .centres = {{5, 5, 5}}})
                  .empty());
  EXPECT_TRUE(painted(device(), {}, scan, {.centres = {{50, 5, 5}}}).empty());
}

TEST_P(Painting, RefusesABrushOfThousandsOfCubes) {
  const PaintedScan scan{{}, {Vector::Constant(0.001)}, {Vector::Zero(), Vector::Constant(1e6)}};
  EXPECT_THAT(
      [&] { return painted(device(), {}, scan, {.radiusMetres = 1e5, .centres = {Vector::Constant(5e5)}}); },
      testing::ThrowsMessage<Error>(testing::HasSubstr("too large")));
}

RUN_ON_EACH_DEVICE(Painting);

TEST(Devices, PaintTheSameCells) {
  SKIP_WITHOUT_CUDA();
  unsigned seed = 200;
  for (const Site& site : sites()) {
    const Trial trial(site, ++seed);
    EXPECT_EQ(trial.paint(Device::choose(DeviceChoice::Cuda), {40, 3, 20, 0}),
              trial.paint(Device::choose(DeviceChoice::Cpu), {40, 3, 20, 0}))
        << site.name;
  }
}

TEST(Devices, AnExplicitCudaThatCannotRunIsAnError) {
  if (tests::hasCuda()) GTEST_SKIP() << "There is a CUDA device";
  EXPECT_THAT([] { return Device::choose(DeviceChoice::Cuda).name(); },
              testing::ThrowsMessage<Error>(testing::StartsWith("Cannot use CUDA: ")));
}

}  // namespace
}  // namespace lucerna::cuda
