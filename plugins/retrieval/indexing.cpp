#include "plugins/retrieval/indexing.h"

#include <algorithm>
#include <mutex>

#include "cloud/parallel.h"
#include "core/error.h"
#include "core/hash.h"
#include "plugins/retrieval/index_file.h"
#include "plugins/retrieval/matcher.h"
#include "plugins/retrieval/pose.h"

namespace lucerna::retrieval {
namespace {

using plugins::InputShape;
using Shapes = std::vector<const InputShape*>;

/// About one for each pixel of a view.
constexpr std::size_t mostPoints = 40'000;
/// They have far more features than a codebook is trained on.
constexpr std::size_t mostTrainingShapes = 200;

class Indexer {
public:
  Indexer(const plugins::ShapeLibrary& library, Progress& progress)
      : library_(library),
        progress_(progress),
        file_(library.cache / "retrieval.index"),
        index_(readIndex(file_)) {}

  IndexedLibrary run(std::uint64_t seed) {
    forgetWhatIsGone();
    try {
      if (index_) update();
      if (!index_) startAnew(seed);
    } catch (const Cancelled&) {
      save();
      throw;
    }
    if (!index_ || index_->entries.empty()) {
      throw Error("No shape of '{}' can be read. {}", library_.name,
                  failures_.empty() ? "Choose another library." : failures_.begin()->second);
    }
    save();
    IndexedLibrary result{.codebook = index_->codebook, .described = described_, .saveFailure = saveFailure_};
    for (const InputShape& shape : library_.shapes) {
      if (const auto entry = index_->entries.find(keyOf(shape)); entry != index_->entries.end()) {
        result.shapes.push_back(&shape);
        result.descriptors.push_back(std::move(entry->second.descriptor));
      } else {
        result.skipped.push_back({&shape, failures_[&shape]});
      }
    }
    return result;
  }

private:
  void forgetWhatIsGone() {
    if (!index_) return;
    decltype(Index::entries) current;
    for (const InputShape& shape : library_.shapes) {
      const auto entry = index_->entries.find(keyOf(shape));
      if (entry != index_->entries.end() && entry->second.version == shape.version)
        current.insert(index_->entries.extract(entry));
    }
    hasChanged_ = !index_->entries.empty();
    index_->entries = std::move(current);
  }

  [[nodiscard]] Shapes pending() const {
    Shapes shapes;
    for (const InputShape& shape : library_.shapes) {
      if (!failures_.contains(&shape) && !(index_ && index_->entries.contains(keyOf(shape))))
        shapes.push_back(&shape);
    }
    return shapes;
  }

  /// Drops the index as soon as it has outgrown its codebook. Files that cannot be read do not count.
  void update() {
    const Shapes shapes = pending();
    const std::size_t newer = std::ranges::count_if(
        index_->entries, [](const auto& entry) { return entry.second.isNewerThanCodebook; });
    const std::size_t older = index_->entries.size() - newer;
    const std::size_t room = older > newer ? older - newer : 0;
    const std::size_t before = described_;
    for (std::span rest(shapes); !rest.empty() && described_ - before <= room;) {
      const std::size_t count = std::min(rest.size(), room + 1 - (described_ - before));
      describe(rest.first(count), true);
      rest = rest.subspan(count);
    }
    if (newer + described_ - before <= older) return;
    index_.reset();
    described_ = 0;
  }

  void startAnew(std::uint64_t seed) {
    Shapes shapes = pending();
    std::ranges::sort(shapes, {}, [&](const InputShape* shape) {
      return hashOf(hashOf(seed) + (shape - library_.shapes.data()));
    });
    std::span rest(shapes);
    while (!index_ && !rest.empty()) {
      const auto first = rest.first(std::min(rest.size(), mostTrainingShapes));
      rest = rest.subspan(first.size());
      train(first, seed);
    }
    describe(rest, false);
  }

  void train(std::span<const InputShape* const> shapes, std::uint64_t seed) {
    std::vector<Features> features(shapes.size());
    forEachReadable(shapes, [&](std::size_t index, Features found) { features[index] = std::move(found); });
    if (std::ranges::all_of(shapes, [&](const InputShape* shape) { return failures_.contains(shape); }))
      return;
    index_ = {Codebook::train(features, seed)};
    cloud::forEachIndex(shapes.size(), cloud::availableThreads(), [&](std::size_t index, unsigned) {
      if (!failures_.contains(shapes[index])) add(*shapes[index], features[index], false);
    });
  }

  void describe(std::span<const InputShape* const> shapes, bool areNewer) {
    forEachReadable(shapes,
                    [&](std::size_t index, const Features& found) { add(*shapes[index], found, areNewer); });
  }

  void add(const InputShape& shape, const Features& features, bool isNewer) {
    Descriptor descriptor = index_->codebook.describe(features);
    const std::scoped_lock lock(mutex_);
    index_->entries[keyOf(shape)] = {shape.version, isNewer, std::move(descriptor)};
    ++described_;
    hasChanged_ = true;
  }

  void forEachReadable(std::span<const InputShape* const> shapes,
                       const std::function<void(std::size_t, Features)>& take) {
    cloud::forEachIndex(shapes.size(), cloud::availableThreads(), [&](std::size_t index, unsigned) {
      showProgress();
      try {
        const Surface surface = surfaceOf(*shapes[index], progress_);
        showProgress();
        take(index, featuresOf(surface));
      } catch (const Cancelled&) {
        throw;
      } catch (const std::exception& failure) {
        const std::scoped_lock lock(mutex_);
        failures_[shapes[index]] = failure.what();
      }
      ++tried_;
    });
  }

  /// Reading a scan shows a stage of its own.
  void showProgress() {
    progress_.begin("Indexing " + library_.name, library_.shapes.size());
    progress_.advance(std::min(tried_.load(), library_.shapes.size()));
  }

  void save() try {
    if (index_ && hasChanged_) writeIndex(*index_, file_);
  } catch (const std::exception& failure) {
    saveFailure_ = failure.what();
  }

  const plugins::ShapeLibrary& library_;
  Progress& progress_;
  std::filesystem::path file_;
  std::optional<Index> index_;
  std::mutex mutex_;
  std::map<const InputShape*, std::string> failures_;
  std::atomic<std::size_t> tried_ = 0;
  std::size_t described_ = 0;
  bool hasChanged_ = false;
  std::string saveFailure_;
};

}  // namespace

Surface surfaceOf(const InputShape& shape, Progress& progress) {
  const InputShape::Contents contents = shape.read(mostPoints, progress);
  const auto* mesh = std::get_if<Mesh>(&contents);
  Surface surface = mesh != nullptr ? surfaceOfMesh(*mesh)
                                    : surfaceOfPoints(std::get<plugins::ShapePoints>(contents).positions);
  if (surface.empty()) {
    throw Error(
        "'{}' has no surface: {}. Choose a larger shape.", shape.name,
        mesh != nullptr ? "its triangles have no area" : "its points are fewer than 12, or on one line");
  }
  return normalised(std::move(surface));
}

IndexedLibrary indexed(const plugins::ShapeLibrary& library, Progress& progress, std::uint64_t seed) {
  if (library.shapes.size() > Matcher::mostShapes)
    throw Error("'{}' has more than {} shapes. Choose a folder within it.", library.name,
                Matcher::mostShapes);
  return Indexer(library, progress).run(seed);
}

}  // namespace lucerna::retrieval
