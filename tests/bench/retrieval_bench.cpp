// Shape retrieval on the sample shapes: how well it finds a turned and scaled shape's class, how fast it
// indexes, and how fast it matches against a large library made by perturbing their descriptors.

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <random>
#include <set>

#include "cuda/executor.h"
#include "mesh/load_mesh.h"
#include "plugins/api/stopwatch.h"
#include "plugins/retrieval/indexing.h"
#include "plugins/retrieval/matcher.h"
#include "tests/support/clock_matching.h"
#include "tests/support/sample_data.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::retrieval {
namespace {

namespace fs = std::filesystem;
using plugins::InputShape;

/// A shape's class is its folder.
std::vector<InputShape> sampleShapes() {
  std::set<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(tests::sampleData() / "shapes")) {
    if (entry.is_regular_file()) files.insert(entry.path());
  }
  std::vector<InputShape> shapes(files.size());
  std::ranges::transform(files, shapes.begin(), [](const fs::path& file) {
    return InputShape{.name = file, .read = [file](std::size_t, Progress&) { return mesh::loadMesh(file); }};
  });
  return shapes;
}

InputShape turnedAndScaled(const InputShape& shape, std::mt19937_64& random) {
  std::normal_distribution<double> normal;
  const Eigen::Quaterniond turn{normal(random), normal(random), normal(random), normal(random)};
  Mesh moved;
  moved.add(mesh::loadMesh(shape.name),
            Transform(turn.normalized() * Eigen::Scaling(std::exp(2 * normal(random)))));
  return {.read = [moved](std::size_t, Progress&) { return moved; }};
}

InputShape scanned(const InputShape& shape) {
  return {.name = shape.name,
          .read = [shape](std::size_t most, Progress& progress) { return shape.points(most, progress); }};
}

/// The measures of the Princeton Shape Benchmark, summed over queries.
struct Quality {
  double queries = 0;
  double nearest = 0;
  double firstTier = 0;
  double dcg = 0;
  double findsItself = 0;

  void add(std::span<const InputShape> shapes, std::size_t query, std::span<const float> distances) {
    std::vector<std::size_t> order = ranked(distances, distances.size());
    findsItself += order.front() == query ? 1 : 0;
    std::erase(order, query);
    const auto isAkin = [&](std::size_t shape) {
      return fs::path(shapes[shape].name).parent_path() == fs::path(shapes[query].name).parent_path();
    };
    const auto kin = std::ranges::count_if(order, isAkin);
    double gain = 0;
    double ideal = 0;
    for (std::ptrdiff_t rank = 0; rank < std::ssize(order); ++rank) {
      const double worth = rank == 0 ? 1 : 1 / std::log2(rank + 1);
      gain += isAkin(order[rank]) ? worth : 0;
      ideal += rank < kin ? worth : 0;
    }
    ++queries;
    nearest += isAkin(order.front()) ? 1 : 0;
    firstTier += static_cast<double>(std::count_if(order.begin(), order.begin() + kin, isAkin)) /
                 static_cast<double>(kin);
    dcg += gain / ideal;
  }

  void print(const std::string& title) const {
    const double each = 100 / queries;
    fmt::print("{}: nearest neighbour {:.1f}%, first tier {:.1f}%, DCG {:.1f}%, original first {:.1f}%\n",
               title, nearest * each, firstTier * each, dcg * each, findsItself * each);
  }
};

/// Each turning meets each codebook.
void measureQuality(int turnings, int codebooks, bool scansQueries, bool scansLibrary) {
  Progress progress;
  const std::vector<InputShape> shapes = sampleShapes();
  const auto featuresOfAll = [&](const auto& changed) {
    std::vector<Features> all(shapes.size());
    std::ranges::transform(shapes, all.begin(), [&](const InputShape& shape) {
      return featuresOf(surfaceOf(changed(shape), progress));
    });
    return all;
  };
  const std::vector<Features> library =
      featuresOfAll([&](const InputShape& shape) { return scansLibrary ? scanned(shape) : shape; });
  std::vector<std::vector<Features>> queries(turnings);
  std::mt19937_64 random(7);
  std::ranges::generate(queries, [&] {
    return featuresOfAll([&](const InputShape& shape) {
      return scansQueries ? scanned(turnedAndScaled(shape, random)) : turnedAndScaled(shape, random);
    });
  });
  Quality all;
  for (int seed = 0; seed < codebooks; ++seed) {
    const Codebook codebook = Codebook::train(library, seed);
    std::vector<Descriptor> descriptors(library.size());
    std::ranges::transform(library, descriptors.begin(),
                           [&](const Features& one) { return codebook.describe(one); });
    const Matcher matcher(cuda::Device::choose(cuda::DeviceChoice::Auto), descriptors);
    for (const std::vector<Features>& turning : queries) {
      Quality quality;
      for (std::size_t query = 0; query < shapes.size(); ++query) {
        const std::vector<float> distances = matcher.distancesTo(codebook.describe(turning[query]));
        for (Quality* sums : {&quality, &all}) sums->add(shapes, query, distances);
      }
      quality.print(fmt::format("codebook {}", seed));
    }
  }
  all.print("mean");
}

/// Copies of the real ones, in random poses, with a fifth of their features given random words.
std::vector<Descriptor> perturbed(std::span<const Descriptor> real, std::size_t count) {
  std::vector<Descriptor> made(count);
  cuda::forRanges(count, 64, [&](std::size_t begin, std::size_t end) {
    for (std::size_t shape = begin; shape < end; ++shape) {
      std::minstd_rand random(shape + 1);
      const auto& pose = permutations()[random() % poseCount];
      for (int view = 0; view < viewCount; ++view) {
        std::vector<std::uint16_t> words;
        for (const Bin bin : real[shape % real.size()].view(pose[view]))
          words.insert(words.end(), bin.count,
                       random() % 5 == 0 ? static_cast<std::uint16_t>(random() % mostWords) : bin.word);
        made[shape].setView(view, std::move(words));
      }
    }
  });
  return made;
}

double millisecondsOf(const std::function<void()>& work) {
  plugins::Stopwatch watch;
  watch.time(work);
  return watch.seconds() * 1e3;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Returns whether all distances were the plain loop's.
bool measureSpeed(std::size_t count, const fs::path& cache) {
  Progress progress;
  const plugins::ShapeLibrary samples{"shapes", sampleShapes(), cache};
  std::optional<IndexedLibrary> real;
  const double indexing = millisecondsOf([&] { real = indexed(samples, progress); });
  fmt::print("indexing {} shapes: {:.0f} ms; unchanged: {:.1f} ms\n", real->described, indexing,
             millisecondsOf([&] { (void)indexed(samples, progress); }));
  const std::vector<Descriptor> library = perturbed(real->descriptors, count);
  std::size_t bins = 0;
  for (const Descriptor& shape : library) bins += shape.bins.size();
  fmt::print("{} shapes, {:.1f} bins a view\n", count,
             static_cast<double>(bins) / static_cast<double>(count) / viewCount);

  const auto queryOf = [&](std::size_t run) -> const Descriptor& {
    return real->descriptors[run * 37 % real->descriptors.size()];
  };
  std::vector<std::vector<float>> expected(3, std::vector<float>(count));
  std::vector<double> plain(expected.size());
  for (std::size_t run = 0; run < plain.size(); ++run) {
    plain[run] = millisecondsOf([&] {
      const tests::PlainClockMatching query(queryOf(run));
      cuda::forRanges(count, 64, [&](std::size_t begin, std::size_t end) {
        for (std::size_t shape = begin; shape < end; ++shape)
          expected[run][shape] = query.distanceTo(library[shape]);
      });
    });
  }
  fmt::print("plain threaded loop: {:.1f} ms\n", median(plain));
  bool agrees = true;
  for (const cuda::Device* device : std::set{&cuda::Device::choose(cuda::DeviceChoice::Cpu),
                                             &cuda::Device::choose(cuda::DeviceChoice::Auto)}) {
    std::optional<Matcher> matcher;
    const double layout = millisecondsOf([&] { matcher.emplace(*device, library); });
    std::vector<double> times(15);
    for (std::size_t run = 0; run < times.size(); ++run) {
      std::vector<float> distances;
      times[run] = millisecondsOf([&] { (void)ranked(distances = matcher->distancesTo(queryOf(run)), 20); });
      if (run < expected.size()) agrees = agrees && distances == expected[run];
    }
    fmt::print("{}: {:.2f} ms a query, {:.1f}x the plain loop; laying out, once: {:.0f} ms\n", device->name(),
               median(times), median(plain) / median(times), layout);
  }
  fmt::print("distances are {}\n", agrees ? "equal" : "DIFFERENT");
  return agrees;
}

}  // namespace
}  // namespace lucerna::retrieval

int main(int argc, char** argv) try {
  CLI::App app("Shape retrieval: speed, or with --turnings, quality");
  std::size_t shapes = 100'000;
  int turnings = 0;
  int codebooks = 5;
  bool scansQueries = false;
  bool scansLibrary = false;
  const lucerna::tests::ScratchFolder scratch;
  std::string cache = scratch.path();
  app.add_option("--shapes", shapes, "In the large library")->check(CLI::Range(1, 1'000'000));
  app.add_option("--cache", cache, "Keeps the index of the samples here");
  app.add_option("--turnings", turnings, "Random turnings of each query");
  app.add_option("--codebooks", codebooks, "Seeds of the codebook");
  app.add_flag("--scan-queries", scansQueries, "Queries are points sampled from the meshes");
  app.add_flag("--scan-library", scansLibrary, "So are the library's shapes");
  CLI11_PARSE(app, argc, argv);
  if (turnings <= 0) return lucerna::retrieval::measureSpeed(shapes, cache) ? 0 : 1;
  lucerna::retrieval::measureQuality(turnings, codebooks, scansQueries, scansLibrary);
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 1;
}
