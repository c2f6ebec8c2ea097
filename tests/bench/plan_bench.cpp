// Times drawings and reports. Usage: plan_bench SCAN_FOLDER [warm|cold], or plan_bench COUNT... for reports.

#include <fcntl.h>

#include "app/demo_project.h"
#include "app/drawing/drawing.h"
#include "app/report/catalogue.h"
#include "render/plan/finished_picture.h"
#include "tests/bench/seconds_of.h"
#include "tests/support/made_project.h"
#include "tests/support/private_database.h"

namespace lucerna::app {
namespace {

/// The peer is the plainest reading of the file: one thread, and one buffer of a megabyte.
void timeDrawings(const std::filesystem::path& folder, bool isCold) {
  const tests::ScratchFolder scratch;
  const File octree(folder / "octree.bin", File::Mode::Read);
  const auto medianOf = [&](const std::function<void()>& work) {
    std::array<double, 3> seconds{};
    for (double& one : seconds) {
      if (isCold) ::posix_fadvise(octree.descriptor(), 0, 0, POSIX_FADV_DONTNEED);
      one = secondsOf(work);
    }
    std::ranges::sort(seconds);
    return seconds[1];
  };
  std::vector<std::byte> buffer(1 << 20);
  const double reading = medianOf([&, size = octree.size()] {
    for (std::uint64_t at = 0; at < size; at += buffer.size())
      octree.read(at, std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), size - at)));
  });
  const auto tell = [&](const std::string& what, const std::function<void()>& work) {
    const double seconds = medianOf(work);
    fmt::print("{:<44} {:.3f} s, {:.2f} x\n", what, seconds, seconds / reading);
  };
  const drawing::Subject subject{"scan", Site::ofScan(folder)};
  fmt::print("{} points; reading {:.3f} s\n", subject.site.scans[0].placed.scan->info().points, reading);

  Progress progress;
  const drawing::Layout layout(subject, {}, progress);
  for (const cloud::PixelSize size : {cloud::PixelSize{1600, 1000}, {4200, 2970}}) {
    const std::string name = fmt::format("plan of {} x {}", size.width, size.height);
    const double pixelMetres =
        std::max(layout.extent.sizes().x() / size.width, layout.extent.sizes().y() / size.height);
    tell(name + ", in memory", [&] {
      const render::NearestPoints points(layout.frame(layout.extent.center(), pixelMetres, size),
                                         subject.site.placed(), {}, progress);
      std::ignore = finishedPicture(points, {}, progress);
    });
    tell(name + ", saved as PNG",
         [&] { saveDrawing(subject, {.size = size}, scratch / "plan.png", progress); });
  }
  const drawing::Aim diagonal{drawing::SectionLine{layout.extent.min(), layout.extent.max()}};
  tell("section along the diagonal, saved as PNG",
       [&] { saveDrawing(subject, {diagonal}, scratch / "section.png", progress); });
}

void timeReport(std::size_t count) {
  const tests::PrivateDatabase database;
  const tests::ScratchFolder scratch;
  Progress progress;
  makeDemoProject(scratch / "site", 2'000'000, 1, progress);
  tests::addAnnotations(scratch / "site", count);
  db::Project project = db::Project::open(scratch / "site");
  const double seconds = secondsOf([&] {
    saveCatalogue(report::Catalogue::of(project), *project.blobs(),
                  cuda::Device::choose(cuda::DeviceChoice::Cpu), scratch / "report.pdf", progress);
  });
  fmt::print("{} annotations: {:.2f} s, {:.1f} ms each, {:.1f} MB\n", count, seconds,
             1000 * seconds / static_cast<double>(count),
             static_cast<double>(std::filesystem::file_size(scratch / "report.pdf")) / 1e6);
}

}  // namespace
}  // namespace lucerna::app

int main(int count, char** arguments) try {
  const std::vector<std::string> words(arguments + 1, arguments + count);
  if (std::filesystem::is_directory(words.at(0))) {
    lucerna::app::timeDrawings(words[0], words.back() == "cold");
  } else {
    for (const std::string& word : words) lucerna::app::timeReport(std::stoul(word));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
