#include "app/picture.h"

#include <QFileInfo>
#include <QImageWriter>

#include "core/error.h"
#include "core/file.h"
#include "core/pending_path.h"
#include "render/still.h"

namespace lucerna::app {
namespace {

constexpr double maxSidePixels = 60'000;
constexpr double maxPixels = 5e8;

std::pair<cloud::Camera, cloud::PixelSize> frameOf(const Site& site, const PictureRequest& request) {
  const cloud::PixelSize asked = checkedSize(request.size.width, request.size.height);
  if (!request.view) return {openingCamera(site, request.home, asked.aspect()), asked};
  const bool flat = request.view != cloud::StandardView::Oblique;
  cloud::Camera camera = cloud::Camera{.lens = flat ? cloud::Lens::Orthographic : cloud::Lens::Perspective}
                             .turnedTo(*request.view)
                             .framing(site.mainBounds(), asked.aspect());
  if (!request.pixelSize) return {camera, asked};

  const double pixelMetres = *request.pixelSize * site.world.metresPerLength;
  const Vector extent = camera.axes().transpose().cwiseAbs() * site.mainBounds().sizes();
  const cloud::PixelSize size =
      checkedSize(std::ceil(extent.x() / pixelMetres) + 1, std::ceil(extent.y() / pixelMetres) + 1);
  camera.focusMetres = size.height * pixelMetres / 2 / std::tan(camera.verticalFieldRadians / 2);
  camera.eye = site.mainBounds().center() - camera.forward() * camera.focusMetres;
  return {camera, size};
}

/// The size of a pixel, and the centre of the top left one, in world coordinates.
void saveWorldFile(const cloud::View& view, const World& world, std::filesystem::path path) {
  const std::string format = path.extension();
  path.replace_extension(std::string{format[1], format.back(), 'w'});
  const Vector pixel = world.toWorld(Vector::Constant(view.pixelMetres(0)));
  const Vector corner = world.toWorld(view.unproject({0.5, 0.5}, 0));
  const std::string text = fmt::format("{:.15g}\n0\n0\n{:.15g}\n{:.15g}\n{:.15g}\n", pixel.x(), -pixel.y(),
                                       corner.x(), corner.y());
  PendingPath pending(path, PendingPath::IfExists::Replace);
  File(pending.path(), File::Mode::Create).write(0, std::as_bytes(std::span(text)));
  pending.commit();
}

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

cloud::PixelSize savePicture(const Site& site, const PictureRequest& request, const cuda::Device& device,
                             const std::filesystem::path& path, Progress& progress) {
  checkPicturePath(path);
  if (site.mainBounds().isEmpty())
    throw Error("There is no visible scan to draw. Add one to the project, or show one.");
  const auto [camera, size] = frameOf(site, request);

  render::PointScene points(device, render::PointPool::defaultBytes(device), render::deviceStorage(device));
  points.setScans(site.placed());
  for (const render::Highlight& region : request.regions)
    points.highlights().set(AnnotationId::random(), region);
  saveImage(render::still(points, camera, size, {}, progress), path);
  if (request.view == cloud::StandardView::Top) saveWorldFile({camera, size, {}}, site.world, path);
  return size;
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
