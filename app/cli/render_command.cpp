#include <map>

#include "app/cli/commands.h"
#include "app/cli/device_option.h"
#include "app/cli/numbers.h"
#include "app/drawing/drawing.h"
#include "app/picture.h"
#include "app/render_path.h"

namespace lucerna::app::cli {
namespace {

using cloud::StandardView;

const std::map<std::string, StandardView> views{
    {"top", StandardView::Top},        {"bottom", StandardView::Bottom}, {"front", StandardView::Front},
    {"back", StandardView::Back},      {"left", StandardView::Left},     {"right", StandardView::Right},
    {"oblique", StandardView::Oblique}};

class RenderCommand final : public Command {
public:
  Declaration declare() override {
    Option view{"--view", "From this side, and orthographic but for oblique (default: the opening view)",
                &view_};
    for (const auto& [name, side] : views) view.choices.push_back(name);
    return {
        "render",
        "Draw a picture, a plan, an elevation or a section, without a display",
        {{"PATH", "A project, a point cloud file or a Potree folder", &path_, true},
         {"-o,--output", "The file to make: .png, .jpg or .pdf, or for the outlines of a cut .svg or .dxf",
          &file_, true},
         view,
         {"--named-view",
          "Clip, light and show as this view of the project does; alone, also look as it does", &namedView_},
         {"--section", "X,Y,X,Y: cut upright along this line, with its first point on the left", &section_},
         {"--cut-height", "Cut level at this height, and look down", &cutHeight_},
         {"--thickness", "Of the cut, in the scan's unit (default: 5 cm)", &thickness_},
         {"--beyond", "Also show so much of what is behind the cut, as for a wall's elevation", &beyond_},
         {"--scale", "20 for 1:20 (default: what fits on one sheet)", &scale_},
         {"--paper",
          "The size of a PDF's sheets",
          &paper_,
          false,
          {drawing::paperNames.begin(), drawing::paperNames.end()}},
         {"--pixel-size", "The length of a pixel in the scan's unit, which then decides the size",
          &pixelSize_},
         {"--size", "WIDTH,HEIGHT in pixels (default: 1600,1000)", &size_},
         {"--colour-by", "rgb, intensity, height, classification or another attribute", &colourBy_},
         device_.declare()}};
  }

  Report run(Progress& progress) const override {
    checkOptions();
    const drawing::Saved saved = isDrawing() ? saveDrawing(progress) : saveView(progress);
    Report report{{{"picture", file_.string()}, {"width", saved.size.width}, {"height", saved.size.height}},
                  fmt::format("Drew '{}'", file_.string())};
    if (saved.scale) {
      report.json["scale"] = *saved.scale;
      report.text += fmt::format(" at 1:{}", *saved.scale);
    }
    if (saved.sheets > 0) {
      report.json["sheets"] = saved.sheets;
      report.text +=
          fmt::format(", on {} sheet{} of {}.", saved.sheets, saved.sheets == 1 ? "" : "s", paper_);
    } else if (drawing::isVectorFile(file_)) {
      report.json["outlines"] = saved.outlines;
      report.text += fmt::format(", with {} outline{}.", saved.outlines, saved.outlines == 1 ? "" : "s");
    } else {
      report.text += fmt::format(", {} x {} pixels.", saved.size.width, saved.size.height);
    }
    return report;
  }

private:
  [[nodiscard]] bool isCut() const { return section_ || cutHeight_; }
  [[nodiscard]] bool needsDrawing() const {
    return isCut() || pixelSize_ || scale_ || drawing::isVectorFile(file_);
  }
  [[nodiscard]] bool isDrawing() const { return view_ ? view_ != "oblique" : needsDrawing(); }

  void checkOptions() const {
    for (const auto& [name, length] :
         {std::pair("--pixel-size", pixelSize_), {"--thickness", thickness_}, {"--beyond", beyond_}}) {
      if (length && !(*length > 0 && std::isfinite(*length)))
        throw UsageError("{} takes a length above 0.", name);
    }
    if (size_ && (pixelSize_ || scale_ || drawing::isVectorFile(file_)))
      throw UsageError(
          "--size goes with neither --pixel-size nor --scale, and only with a picture. Leave it out.");
    if ((view_ && isCut()) || (section_ && cutHeight_))
      throw UsageError("Give only one of --view, --section and --cut-height.");
    if (needsDrawing() && !isDrawing())
      throw UsageError(
          "--view oblique has no scale and no --pixel-size, and makes only a picture. Choose another view.");
    if ((thickness_ || beyond_) && !isCut())
      throw UsageError("--thickness and --beyond need --section or --cut-height. Give one.");
  }

  [[nodiscard]] cloud::PixelSize size() const {
    const std::vector<double> sides = numbersOf(size_.value_or("1600,1000"), "--size", "WIDTH,HEIGHT");
    return checkedSize(sides[0], sides[1]);
  }

  [[nodiscard]] drawing::Request requestIn(const World& world) const {
    drawing::Request request{
        .aim = {views.at(view_.value_or("top"))}, .scale = scale_, .paper = paper_, .size = size()};
    if (section_) {
      const std::vector<double> ends = numbersOf(*section_, "--section", "X,Y,X,Y");
      request.aim.at = drawing::SectionLine{world.toScene({ends[0], ends[1], 0}).head<2>(),
                                            world.toScene({ends[2], ends[3], 0}).head<2>()};
    }
    if (cutHeight_) request.aim.at = drawing::CutHeight{*cutHeight_ * world.metresPerUnit.z()};
    if (thickness_) request.aim.thicknessMetres = *thickness_ * world.metresPerLength;
    if (beyond_) request.aim.beyondMetres = *beyond_ * world.metresPerLength;
    if (pixelSize_) request.pixelMetres = *pixelSize_ * world.metresPerLength;
    return request;
  }

  drawing::Saved saveDrawing(Progress& progress) const {
    drawing::check(requestIn({}), file_);
    const DrawnPath drawn(path_, namedView_, colourBy_, file_, progress);
    return drawing::saveDrawing(drawn.subject(), requestIn(drawn.subject().site.world), file_, progress);
  }

  drawing::Saved saveView(Progress& progress) const {
    checkPicturePath(file_);
    const cloud::PixelSize pixels = size();
    const DrawnPath drawn(path_, namedView_, colourBy_, file_, progress);
    const cloud::Camera opening =
        openingCamera(drawn.subject().site, view_ ? std::nullopt : drawn.home(), pixels.aspect());
    drawing::saveView(drawn.subject(), view_ ? opening : drawn.camera().value_or(opening), pixels,
                      device_.device(), file_, progress);
    return {pixels};
  }

  std::filesystem::path path_;
  std::filesystem::path file_;
  std::optional<std::string> view_;
  std::optional<std::string> namedView_;
  std::optional<std::string> section_;
  std::optional<double> cutHeight_;
  std::optional<double> thickness_;
  std::optional<double> beyond_;
  std::optional<double> scale_;
  std::string paper_ = "A3";
  std::optional<double> pixelSize_;
  std::optional<std::string> size_;
  std::optional<std::string> colourBy_;
  DeviceOption device_;
};

}  // namespace

std::unique_ptr<Command> renderCommand() {
  return std::make_unique<RenderCommand>();
}

}  // namespace lucerna::app::cli
