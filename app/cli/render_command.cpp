#include <map>

#include "app/cli/commands.h"
#include "app/cli/device_option.h"
#include "app/cli/numbers.h"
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
    return {"render",
            "Draw a picture without a display; one from the top gets a world file",
            {{"PATH", "A project, a point cloud file or a Potree folder", &path_, true},
             {"-o,--output", "The picture to make: .png or .jpg", &file_, true},
             view,
             {"--pixel-size", "The length of a pixel in the scan's unit, which then decides the size",
              &pixelSize_},
             {"--size", "WIDTH,HEIGHT in pixels (default: 1600,1000)", &size_},
             {"--colour-by", "rgb, intensity, height, classification or another attribute", &colourBy_},
             device_.declare()}};
  }

  Report run(Progress& progress) const override {
    const cloud::PixelSize size = renderPath(path_, request(), colourBy_, device_.device(), file_, progress);
    return {{{"picture", file_.string()}, {"width", size.width}, {"height", size.height}},
            fmt::format("Drew '{}', {} x {} pixels.", file_.string(), size.width, size.height)};
  }

private:
  [[nodiscard]] PictureRequest request() const {
    PictureRequest request{.pixelSize = pixelSize_};
    if (view_ || pixelSize_) request.view = views.at(view_.value_or("top"));
    if (pixelSize_ && !(*pixelSize_ > 0 && std::isfinite(*pixelSize_)))
      throw UsageError("--pixel-size takes a length above 0.");
    if (pixelSize_ && (size_ || request.view == StandardView::Oblique)) {
      throw UsageError("--pixel-size goes with neither --size nor --view oblique. Leave one out.");
    }
    if (size_) {
      const std::vector<double> sides = numbersOf(*size_, "--size", "WIDTH,HEIGHT");
      request.size = checkedSize(sides[0], sides[1]);
    }
    return request;
  }

  std::filesystem::path path_;
  std::filesystem::path file_;
  std::optional<std::string> view_;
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
