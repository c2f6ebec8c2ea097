#include "cloud/parallel.h"
#include "plugins/api/stopwatch.h"
#include "plugins/api/tool.h"
#include "plugins/retrieval/indexing.h"
#include "plugins/retrieval/matcher.h"
#include "plugins/retrieval/thumbnail.h"

namespace lucerna::retrieval {
namespace {

using namespace plugins;

class Retrieve final : public Tool {
public:
  [[nodiscard]] Description description() const override {
    return {"retrieve", "Find Similar Shapes",
            "Rank a library's shapes by their likeness to one, whatever their pose and size"};
  }

  void declare(Parameters& parameters) override {
    parameters.add("query", "Shape", "The shape to look for", query_);
    parameters.add("library", "Look among", "The shapes to look among", library_);
    parameters.add("matches", "Matches", "How many of the most similar to list", matches_).atLeast(1);
  }

  [[nodiscard]] Result run(const Context& context) const override {
    // A query that cannot be read should not wait for the library.
    const Surface surface = surfaceOf(query_, context.progress);
    Stopwatch indexing;
    const IndexedLibrary library = indexing.time([&] { return indexed(library_, context.progress); });

    context.progress.begin("Matching", 1);
    Stopwatch computing;
    Stopwatch matching;
    const std::vector<float> distances = computing.time([&] {
      const Descriptor query = library.codebook.describe(featuresOf(surface));
      const Matcher matcher(context.device, library.descriptors);
      return matching.time([&] { return matcher.distancesTo(query); });
    });

    const auto count = [](std::size_t size) { return static_cast<std::int64_t>(size); };
    Result result{
        .remarks = {"A distance runs from 0, for the same shape, to 66, for shapes with nothing in common. "
                    "Pose, size and colour play no part."},
        .figures = {{"shapes.compared", "Shapes", count(library.shapes.size()), Unit::None, "Library"},
                    {"shapes.indexed", "Newly indexed", count(library.described), Unit::None, "Library"},
                    {"shapes.skipped", "Skipped", count(library.skipped.size()), Unit::None, "Library"},
                    {"seconds.index", "Indexing", indexing.seconds(), Unit::Seconds, "Time"},
                    {"seconds.compute", "Query", computing.seconds(), Unit::Seconds, "Time"},
                    {"seconds.match", "Matching alone", matching.seconds(), Unit::Seconds, "Time"},
                    {"device", "Device", context.device.name(), Unit::None, "Time"}}};
    result.gallery = galleryOf(library, distances, context.progress);
    result.gallery->query = {query_.name, query_.path, query_.id, 0, thumbnailOf(surface)};
    addTroubles(library, result);
    return result;
  }

private:
  [[nodiscard]] Gallery galleryOf(const IndexedLibrary& library, std::span<const float> distances,
                                  Progress& progress) const {
    constexpr std::size_t mostPictures = 100;
    const auto wanted = static_cast<std::size_t>(matches_);
    std::vector<std::size_t> best = ranked(distances, wanted + 1);
    std::erase_if(best, [&](std::size_t shape) {
      return !query_.id.empty() && library.shapes[shape]->id == query_.id;
    });
    if (best.empty())
      throw Error("There is no other shape to compare '{}' with. Add one, or choose another library.",
                  query_.name);
    Gallery gallery{"matches", "Most similar", {}, std::vector<Gallery::Item>(std::min(best.size(), wanted))};
    cloud::forEachIndex(gallery.items.size(), cloud::availableThreads(), [&](std::size_t rank, unsigned) {
      const InputShape& shape = *library.shapes[best[rank]];
      gallery.items[rank] = {shape.name, shape.path, shape.id, distances[best[rank]]};
      if (rank < mostPictures) gallery.items[rank].picture = thumbnailOf(shape, library_.cache, progress);
    });
    return gallery;
  }

  static void addTroubles(const IndexedLibrary& library, Result& result) {
    if (!library.saveFailure.empty())
      result.remarks.push_back("The index could not be kept, and will be made again next time. " +
                               library.saveFailure);
    if (library.skipped.empty()) return;
    Table& table =
        result.tables.emplace_back(Table{"skipped", "Skipped", {{"name", "Shape"}, {"reason", "Why"}}});
    table.rows.reserve(library.skipped.size());
    for (const auto& [shape, reason] : library.skipped) table.rows.push_back({shape->name, reason});
  }

  InputShape query_;
  ShapeLibrary library_;
  int matches_ = 20;
};

}  // namespace
}  // namespace lucerna::retrieval

LUCERNA_MODULE(lucerna::retrieval::Retrieve);
