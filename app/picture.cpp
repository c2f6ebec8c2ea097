#include "app/picture.h"

#include <QFileInfo>
#include <QImageWriter>

#include "core/error.h"
#include "core/pending_path.h"

namespace lucerna::app {
namespace {

constexpr double maxSidePixels = 60'000;
constexpr double maxPixels = 5e8;

QByteArray formatOf(const std::filesystem::path& path) {
  QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
  if (!QImageWriter::supportedImageFormats().contains(format) || std::filesystem::is_directory(path)) {
    throw Error("Cannot save a picture as '{}'. Give a file name that ends in .png or .jpg.", path.string());
  }
  return format;
}

}  // namespace

cloud::PixelSize checkedSize(double width, double height) {
  if (!(std::min(width, height) >= 1 && std::max(width, height) <= maxSidePixels &&
        width * height <= maxPixels)) {
    throw Error(
        "Cannot draw {:.0f} x {:.0f} pixels: the limits are {} a side and {:.0f} million in all. Ask for "
        "larger pixels.",
        width, height, maxSidePixels, maxPixels / 1e6);
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

void checkPicturePath(const std::filesystem::path& path) {
  std::ignore = formatOf(path);
}

cloud::Camera openingCamera(const Site& site, const std::optional<Viewpoint>& home, double aspect) {
  if (home)
    return cloud::Camera{.eye = site.world.toScene(home->eye)}.lookingAt(site.world.toScene(home->target));
  return cloud::Camera().turnedTo(cloud::StandardView::Oblique).framing(site.mainBounds(), aspect);
}

void saveImage(const QImage& image, const std::filesystem::path& path) {
  const QByteArray format = formatOf(path);
  PendingPath pending(path, PendingPath::IfExists::Replace);
  QFile file(pending.path());
  QImageWriter writer(&file, format);
  // For PNG that is zlib's fastest level: points compress poorly.
  writer.setQuality(format == "png" ? 85 : 92);
  if (!writer.write(image) || !file.flush()) {
    throw Error("Cannot write '{}': {}. Choose another place.", path.string(),
                file.errorString().toStdString());
  }
  pending.commit();
}

}  // namespace lucerna::app
