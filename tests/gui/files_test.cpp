#include <gmock/gmock.h>

#include <QLabel>
#include <QToolButton>
#include <fstream>

#include "app/kept_projects.h"
#include "cloud/open_points.h"
#include "tests/gui/user.h"

namespace lucerna::app::gui {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Files : public AtTheWindow {
protected:
  /// A floor 2 m wide with this many points a side, and one invalid point.
  [[nodiscard]] fs::path floorFile(int side = 200) const {
    const fs::path path = scratch_ / "Grabung Süd.ply";
    std::ofstream file(path, std::ios::binary);
    file << "ply\nformat binary_little_endian 1.0\nelement vertex " << side * side + 1
         << "\nproperty float x\nproperty float y\nproperty float z\nend_header\n";
    const auto write = [&](const Vector& point) {
      file.write(reinterpret_cast<const char*>(point.cast<float>().eval().data()), 3 * sizeof(float));
    };
    for (int index = 0; index < side * side; ++index) {
      const auto [row, column] = std::div(index, side);
      write(Vector(column, row, 0) * 2 / side);
    }
    write(Vector::Constant(NAN));
    return path;
  }

  static std::string banner(User& user) {
    return user.workspace().banner.findChild<QLabel*>()->text().toStdString();
  }
};

TEST_P(Files, ADroppedScanIsImportedAndReported) {
  User user({}, options());
  user.photograph("welcome");
  user.drop(floorFile());
  user.settle();
  user.photograph("imported");
  EXPECT_THAT(banner(user), testing::ContainsRegex("Grabung Süd: 40,?000 points kept, 1 skipped.*metres"));
  EXPECT_TRUE(user.workspace().viewport.pick(user.inView(0.5, 0.5)));

  std::ofstream(scratch_ / "broken.las") << "LASF";
  user.drop(scratch_ / "broken.las");
  user.settle();
  EXPECT_THAT(user.workspace().banner.warning().toStdString(), HasSubstr("broken.las"));
  EXPECT_EQ(user.workspace().document.site().scans.size(), 1);
}

TEST_P(Files, ACancelledImportLeavesNothing) {
  User user({}, options());
  user.drop(floorFile(3000));
  user.find<QToolButton>("cancelJob").click();
  user.settle();
  EXPECT_FALSE(user.workspace().document.isOpen());
  EXPECT_EQ(user.workspace().banner.warning(), "");
  fs::create_directories(keptProjectsFolder());
  for (const auto& entry : fs::recursive_directory_iterator(keptProjectsFolder()))
    EXPECT_TRUE(entry.is_directory()) << entry;
}

TEST_P(Files, ARegionIsExportedAndTheProjectSavedElsewhere) {
  User user({floorFile()}, options());
  user.press(Qt::Key_B);
  user.drag(user.inView(0.5, 0.5), user.inView(0.5, 0.5));
  user.choose("export", scratch_ / "region");
  Progress progress;
  const cloud::ScanInfo region = cloud::inspect(scratch_ / "region.las", progress).info;
  const double radius = region.bounds.sizes().x() / 2;
  EXPECT_LT(radius, 0.5);
  EXPECT_NEAR(static_cast<double>(region.points) / (std::numbers::pi * radius * radius * 1e4), 1, 0.2);
  EXPECT_THAT(banner(user), HasSubstr("region.las"));

  user.choose("savePicture", scratch_ / "view");
  EXPECT_EQ(changedPixels(QImage((scratch_ / "view.png").c_str()), user.sees()), 0);

  const fs::path kept = user.workspace().document.folder();
  user.choose("saveAs", scratch_ / "Dig");
  EXPECT_EQ(user.workspace().document.folder(), scratch_ / "Dig");
  fs::remove_all(kept);
  user.choose("export", scratch_ / "all.ply");
  EXPECT_EQ(cloud::inspect(scratch_ / "all.ply", progress).info.points, 40'000);
  EXPECT_EQ(user.annotations().size(), 1);
}

RUN_ON_EACH_DEVICE(Files);

}  // namespace
}  // namespace lucerna::app::gui
