#include <gmock/gmock.h>

#include <fstream>
#include <random>
#include <set>

#include "core/error.h"
#include "core/file.h"
#include "plugins/retrieval/depth_view.h"
#include "plugins/retrieval/indexing.h"
#include "plugins/retrieval/matcher.h"
#include "tests/support/clock_matching.h"
#include "tests/support/made_shapes.h"
#include "tests/support/on_each_device.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::retrieval {
namespace {

using plugins::InputShape;
using tests::madeShapes;

InputShape shapeOf(const std::string& name, const Mesh& mesh) {
  return {.name = name, .version = "1", .read = [mesh](std::size_t, Progress&) { return mesh; }};
}

Mesh moved(const Mesh& mesh, std::mt19937& random) {
  std::normal_distribution<double> normal;
  const Eigen::Quaterniond turn{normal(random), normal(random), normal(random), normal(random)};
  Mesh copy;
  copy.add(mesh, Transform(Eigen::Translation3d(691'000, 4'500'000, 30) * turn.normalized() *
                           Eigen::Scaling(std::exp(normal(random)))));
  return copy;
}

Descriptor randomDescriptor(std::mt19937& random) {
  Descriptor descriptor;
  const unsigned vocabulary = std::array{1U, 8U, 100U, unsigned{mostWords}}[random() % 4];
  for (int view = 0; view < viewCount; ++view) {
    std::vector<std::uint16_t> words(
        std::array<std::size_t, 4>{0, random() % 9, random() % 60, mostFeaturesInView}[random() % 4]);
    for (std::uint16_t& word : words)
      word = static_cast<std::uint16_t>(mostWords - 1 - random() % vocabulary);
    descriptor.setView(view, words);
  }
  return descriptor;
}

TEST(ViewSphere, EachPoseRenumbersTheViewsAsItTurnsThem) {
  EXPECT_EQ(std::set(permutations().begin(), permutations().end()).size(), 24);
  for (int pose = 0; pose < poseCount; ++pose) {
    const auto& views = permutations()[pose];
    EXPECT_EQ(poses()[pose].determinant(), 1);
    EXPECT_EQ(std::set(views.begin(), views.end()).size(), 66);
    for (int view = 0; view < viewCount; ++view)
      EXPECT_TRUE(viewDirections()[views[view]].isApprox(poses()[pose] * viewDirections()[view]));
  }
}

using ClockMatching = tests::OnEachDevice;

TEST_P(ClockMatching, GivesTheDistancesOfThePlainLoop) {
  std::mt19937 random(1);
  for (const std::size_t size : {1, 33, 600}) {
    std::vector<Descriptor> library(size);
    std::ranges::generate(library, [&] { return randomDescriptor(random); });
    const Matcher matcher(device(), library);
    for (const Descriptor& query :
         {Descriptor(), library.back(), randomDescriptor(random), randomDescriptor(random)}) {
      const tests::PlainClockMatching plain(query);
      std::vector<float> expected(size);
      std::ranges::transform(library, expected.begin(),
                             [&](const Descriptor& one) { return plain.distanceTo(one); });
      EXPECT_EQ(matcher.distancesTo(query), expected);
    }
    EXPECT_EQ(matcher.distancesTo(library.back()).back(), 0);
  }
}

TEST_P(ClockMatching, DividesWhatViewsShareByTheLargerOne) {
  Descriptor one;
  Descriptor other;
  for (int view = 0; view < viewCount; ++view) {
    one.setView(view, {5, 5, 5, 9});
    other.setView(view, {5, 7});
  }
  EXPECT_THAT(Matcher(device(), std::array{one, Descriptor()}).distancesTo(other),
              testing::ElementsAre(66 * 0.75, 66));
}

RUN_ON_EACH_DEVICE(ClockMatching);

TEST(Splats, LeaveNoHolesAndIgnoreAStray) {
  std::mt19937 random(2);
  std::uniform_real_distribution<double> along(-1, 1);
  std::vector<Vector> points(3000);
  for (Vector& point : points) point = {along(random), along(random), 0};
  points.emplace_back(0, 0, 0.9);
  const DepthView view(surfaceOfPoints(points), Eigen::Matrix3f::Identity() * 1.05F, 200);
  EXPECT_GT(view.coveredPixels(), 200 * 200 * 0.995);
  EXPECT_LT(std::ranges::max(view.front), 0);
}

class Library : public testing::Test {
protected:
  void add(const std::string& name) { library.shapes.push_back(shapeOf(name, madeShapes().at(name))); }
  std::size_t described() { return indexed(library, progress).described; }

  tests::ScratchFolder scratch;
  Progress progress;
  plugins::ShapeLibrary library{"made", {}, scratch / "cache"};
};

TEST_F(Library, FindsEachShapeInAnyPoseEvenWithoutPrincipalAxes) {
  for (const auto& [name, mesh] : madeShapes()) add(name);
  const IndexedLibrary index = indexed(library, progress);
  const Matcher matcher(cuda::Device::choose(cuda::DeviceChoice::Cpu), index.descriptors);
  const auto distancesTo = [&](const InputShape& query) {
    return matcher.distancesTo(index.codebook.describe(featuresOf(surfaceOf(query, progress))));
  };
  std::mt19937 random(3);
  for (std::size_t shape = 0; shape < library.shapes.size(); ++shape) {
    const std::string& name = library.shapes[shape].name;
    const InputShape query = shapeOf(name, moved(madeShapes().at(name), random));
    const std::vector<float> distances = distancesTo(query);
    const std::vector<std::size_t> order = ranked(distances, 2);
    EXPECT_EQ(order[0], shape) << name;
    EXPECT_LT(distances[shape], distances[order[1]] / 2) << name;
    const InputShape scan{.read = [&](std::size_t most, Progress&) { return query.points(most, progress); }};
    EXPECT_EQ(ranked(distancesTo(scan), 1)[0], shape) << name;
  }
}

TEST_F(Library, ReadsOnlyWhatChangedUntilItOutgrowsItsCodebook) {
  add("table");
  add("cross");
  const IndexedLibrary first = indexed(library, progress);
  const IndexedLibrary second = indexed(library, progress);
  EXPECT_EQ(second.described, 0);
  EXPECT_EQ(second.descriptors, first.descriptors);
  add("chair");
  EXPECT_EQ(described(), 1);
  library.shapes.back().version = "2";
  EXPECT_EQ(described(), 1);
  library.shapes.pop_back();
  EXPECT_EQ(indexed(library, progress).descriptors, first.descriptors);
  for (const char* name : {"chair", "stairs", "tripod"}) add(name);
  const IndexedLibrary grown = indexed(library, progress);
  EXPECT_EQ(grown.described, 5);
  EXPECT_NE(grown.codebook.words(), first.codebook.words());
  EXPECT_EQ(described(), 0);
}

TEST_F(Library, RebuildsAnIndexThatIsDamagedOrOfAnotherVersion) {
  add("chair");
  const std::vector<Descriptor> expected = indexed(library, progress).descriptors;
  const std::filesystem::path file = library.cache / "retrieval.index";
  const std::string sound = File(file, File::Mode::Read).text();
  const auto flipped = [&](std::size_t at) {
    return std::string(sound).replace(at, 1, 1, static_cast<char>(sound[at] ^ 1));
  };
  for (const std::string& damaged :
       {std::string(), sound.substr(0, sound.size() - 4), flipped(18), flipped(sound.size() / 2)}) {
    std::ofstream(file) << damaged;
    const IndexedLibrary again = indexed(library, progress);
    EXPECT_EQ(again.described, 1);
    EXPECT_EQ(again.descriptors, expected);
  }
}

TEST_F(Library, SkipsWhatHasNoSurfaceAndWorksWithoutACache) {
  library.shapes = {shapeOf("line", {{Vector::Zero(), Vector::UnitX(), 2 * Vector::UnitX()}, {{0, 1, 2}}}),
                    {.name = "few", .read = [](std::size_t, Progress&) {
                       return plugins::ShapePoints{{Vector::Zero(), Vector::Ones()}};
                     }}};
  EXPECT_THAT([&] { described(); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("'line' has no surface")));
  add("chair");
  EXPECT_EQ(indexed(library, progress).skipped.size(), 2);
  EXPECT_EQ(described(), 0);

  std::ofstream(scratch / "file") << "in the way";
  library.cache = scratch / "file/cache";
  const IndexedLibrary unkept = indexed(library, progress);
  EXPECT_EQ(unkept.shapes.size(), 1);
  EXPECT_NE(unkept.saveFailure, "");
}

}  // namespace
}  // namespace lucerna::retrieval
