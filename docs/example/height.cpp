#include <algorithm>

#include "plugins/api/tool.h"

using namespace lucerna;
using namespace lucerna::plugins;

namespace {

class Height final : public Tool {
public:
  [[nodiscard]] Description description() const override {
    return {"height", "Height Above a Level", "Measure how far each point lies above a level"};
  }

  void declare(Parameters& parameters) override {
    parameters.add("scan", "Scan", "The scan to measure", scan_);
    parameters.add("level", "Level", "The height that counts as 0, in metres", level_);
  }

  [[nodiscard]] Result run(const Context& context) const override {
    const NumberedPoints& points = *scan_.points;
    const auto heights = std::make_shared<FieldValues>(context.scratch / "heights", points.info().points);
    const Transform toScene = scan_.storedToScene();
    std::int64_t above = 0;
    float farthest = 0;
    context.progress.begin("Measuring heights", points.blockCount());
    for (std::size_t block = 0; block < points.blockCount(); ++block) {
      points.read(block, [&](std::span<const std::byte> records) {
        std::vector<float> values(points.blocks()[block].count, noValue);
        for (std::size_t point = 0; point < values.size(); ++point) {
          const StoredPosition at = cloud::positionOf(&records[point * points.info().layout.recordSize()]);
          if (!scan_.takesPart(at)) continue;
          values[point] = static_cast<float>((toScene * Vector(at.x, at.y, at.z)).z() - level_);
          above += values[point] > 0 ? 1 : 0;
          farthest = std::max(farthest, std::abs(values[point]));
        }
        heights->write(points.blocks()[block].first, values);
      });
      context.progress.advance();  // Throws if the user has cancelled.
    }
    return {.figures = {{"points.above", "Points above the level", above},
                        {"farthest", "Farthest from it", double{farthest}, Unit::Metres}},
            .fields = {{"height", "Height", scan_.id, Unit::Metres, Field::Scale::Signed, "Left out",
                        Histogram{-farthest, farthest}, heights}}};
  }

private:
  InputScan scan_;
  double level_ = 0;
};

}  // namespace

LUCERNA_MODULE(Height);
