#include <numeric>

#include "plugins/api/statistics.h"
#include "plugins/api/tool.h"
#include "plugins/segment/detect_tool.h"

namespace lucerna::segment {
namespace {

using namespace plugins;

class SegmentTool final : public Tool {
public:
  [[nodiscard]] Description description() const override {
    return {"segment", "Segmentation",
            "Divides a scan into objects, such as stones, which a click then selects."};
  }

  void declare(Parameters& parameters) override {
    parameters.add("scan", "Scan", "The scan to divide", scan_);
    settings_.declare(parameters);
  }

  [[nodiscard]] Result run(const Context& context) const override {
    Stopwatch computing;
    TiledScan tiled(scan_, context, computing);
    const Segmentation found = segmentationOf(tiled, scan_, settings_, context, computing);
    std::vector<float> labels(found.segments);
    std::iota(labels.begin(), labels.end(), 0.0F);

    Result result;
    result.fields = {{"segment",
                      "Segments of " + scan_.name,
                      scan_.id,
                      Unit::None,
                      Field::Scale::Labels,
                      "Left out",
                      {},
                      labelPoints(tiled, scan_, found, labels, context)}};
    result.figures = {{"segments", "Segments", std::int64_t{found.segments}}};
    if (found.supportingPlane)
      result.figures.push_back(
          {"supporting_plane", "Segment of the supporting plane", std::int64_t{*found.supportingPlane}});
    result.figures.push_back(
        {"samples", "Samples", static_cast<std::int64_t>(found.samples.positions.size()), Unit::None, "Run"});
    result.figures.push_back({"scale", "Finest detail", found.scaleMetres, Unit::Metres, "Run"});
    describeRun(context, computing, result);
    return result;
  }

private:
  InputScan scan_;
  Settings settings_;
};

class ResampleTool final : public Tool {
public:
  [[nodiscard]] Description description() const override {
    return {"resample", "Resampling",
            "Keeps a share of a scan's points, evenly spread but denser along edges and rims."};
  }

  void declare(Parameters& parameters) override {
    parameters.add("scan", "Scan", "The scan to thin out", scan_);
    parameters.add("percent", "Per cent to keep", "The share of the points", percent_).between(0.01, 100);
    parameters.add("seed", "Seed", "Another keeps other points", seed_).atLeast(0).advanced();
  }

  [[nodiscard]] Result run(const Context& context) const override {
    Stopwatch computing;
    TiledScan tiled(scan_, context, computing);
    const auto values =
        std::make_shared<FieldValues>(context.scratch / "contour", scan_.points->info().points);
    const std::uint64_t kept = tiled.markResampled(
        std::max(std::llround(static_cast<double>(tiled.points()) * percent_ / 100), 1LL), seed_, *values);

    Result result;
    result.remarks = {"An export has only the points that were kept. The scan itself is unchanged."};
    result.fields = {{"contour", "Kept points, by how sharp their contour is", scan_.id, Unit::None,
                      Field::Scale::Magnitude, "Dropped",
                      statisticsOf(*values, Field::Scale::Magnitude, context.progress).histogram, values,
                      true}};
    result.figures = {{"kept", "Points kept", static_cast<std::int64_t>(kept)},
                      {"of", "Out of", static_cast<std::int64_t>(tiled.points())}};
    describeRun(context, computing, result);
    return result;
  }

private:
  InputScan scan_;
  double percent_ = Settings::defaultPercent;
  int seed_ = 1;
};

}  // namespace
}  // namespace lucerna::segment

LUCERNA_MODULE(lucerna::segment::SegmentTool, lucerna::segment::ResampleTool, lucerna::segment::DetectTool);
