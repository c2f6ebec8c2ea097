#include "app/cli/commands.h"
#include "app/cli/device_option.h"
#include "app/gui/application.h"

namespace lucerna::app::cli {
namespace {

constexpr std::uint64_t leastMegabytes = 16;
constexpr std::uint64_t mostMegabytes = 40'000;
constexpr std::uint64_t mostIdleSeconds = 86'400;

class ViewCommand final : public Command {
public:
  Declaration declare() override {
    return {
        "view",
        "Open the window on a project or on scans",
        {{"PATH", "A project, or scans; with none, the project that was open last", &paths_},
         {"--screenshot", "Wait until all has loaded, save the window as this picture, and exit",
          &screenshot_},
         {"--visitor", "Run as a full-screen, read-only kiosk, which only a signal ends", &visitor_},
         {"--idle", "The seconds after which an untouched kiosk goes back to its first page", &idleSeconds_},
         device_.declare(),
         {"--draw",
          "How to draw points; auto takes the fastest here",
          &method_,
          false,
          {"auto", "splats", "gl-points"}},
         {"--memory", "Megabytes for loaded points (default: a quarter of the device's, up to 2048)",
          &megabytes_}}};
  }

  Report run(Progress& progress) const override {
    if (megabytes_ != 0 && (megabytes_ < leastMegabytes || megabytes_ > mostMegabytes)) {
      throw UsageError("--memory takes from {} to {} megabytes.", leastMegabytes, mostMegabytes);
    }
    render::RenderOptions options{device_.choice()};
    if (method_ != "auto")
      options.method = method_ == "splats" ? render::DrawMethod::Splats : render::DrawMethod::GlPoints;
    if (megabytes_ != 0) options.poolBytes = megabytes_ << 20;
    if (visitor_ && paths_.empty()) throw UsageError("--visitor needs the path of a project.");
    if (idleSeconds_ < 1 || idleSeconds_ > mostIdleSeconds)
      throw UsageError("--idle takes from 1 to {} seconds.", mostIdleSeconds);
    const gui::VisitorOptions kiosk{std::chrono::seconds(idleSeconds_)};
    gui::runWindow(paths_, options, visitor_ ? std::optional(kiosk) : std::nullopt, screenshot_, progress);
    if (screenshot_.empty()) return {};
    return {{{"screenshot", screenshot_.string()}}};
  }

private:
  std::vector<std::filesystem::path> paths_;
  std::filesystem::path screenshot_;
  bool visitor_ = false;
  std::uint64_t idleSeconds_ = gui::VisitorOptions().idleTime / std::chrono::seconds(1);
  DeviceOption device_;
  std::string method_ = "auto";
  std::uint64_t megabytes_ = 0;
};

}  // namespace

std::unique_ptr<Command> viewCommand() {
  return std::make_unique<ViewCommand>();
}

}  // namespace lucerna::app::cli
