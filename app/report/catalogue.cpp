#include "app/report/catalogue.h"

#include <QDateTime>

#include "app/attached_picture.h"
#include "app/measuring/figures.h"
#include "app/picture.h"
#include "app/report/pages.h"
#include "core/error.h"
#include "render/still.h"
#include "render/vantage.h"

namespace lucerna::app::report {
namespace {

using annotations::Annotation;
using annotations::Attachment;
using drawing::millimetre;

constexpr std::size_t photosInRow = 3;
constexpr cloud::PixelSize portraitPixels{600, 420};
constexpr QSizeF portraitSize(80 * millimetre, 56 * millimetre);

/// Takes a picture of one annotation after another, and keeps the points loaded in between.
class Photographer {
public:
  Photographer(const Catalogue& catalogue, const cuda::Device& device)
      : site_(catalogue.site),
        waypoints_(catalogue.waypoints),
        points_(device, std::size_t{256} << 20, render::deviceStorage(device)) {
    points_.setScans(site_.placed());
  }

  /// `region` may be null.
  QImage pictureOf(const drawing::Label& label, const render::Highlight* region) {
    Box subject;
    points_.highlights().remove(lit_);
    if (region != nullptr) {
      points_.highlights().set(lit_, {region->selection, region->colour, render::Emphasis::Active});
      for (const SelectionPart& part : region->selection.parts) {
        const SiteScan* scan = site_.find(part.scan());
        if (scan != nullptr && scan->isOpen())
          subject.extend(part.bounds().transformed(scan->placed.scanToScene));
      }
    }
    if (subject.isEmpty()) subject.extend(label.place);

    // The vantage avoids only what is loaded, so the surroundings are first seen from outside.
    const Vector around = Vector::Constant(2 + subject.sizes().maxCoeff());
    const cloud::Camera outside = cloud::Camera()
                                      .turnedTo(cloud::StandardView::Oblique)
                                      .framing({subject.min() - around, subject.max() + around}, 1);
    points_.updateFully({outside, {400, 400}, points_.bounds()}, 1'000'000);
    const std::optional<cloud::Camera> open = fromTheWay(subject);
    const cloud::Camera camera =
        open ? *open : render::vantage(points_, outside, subject, portraitPixels.aspect());
    Progress unwatched;
    QImage picture =
        render::still(points_, camera, portraitPixels, {}, unwatched).convertToFormat(QImage::Format_RGB32);
    if (region == nullptr) ring(picture, drawing::inkOf(label.colour));
    return picture;
  }

private:
  /// Points do not tell rock from air, but a waypoint is in the open. Of those that see the subject, this
  /// takes the one at the best distance, and steps nearer if that is too far.
  [[nodiscard]] std::optional<cloud::Camera> fromTheWay(const Box& subject) {
    constexpr double eyeMetres = 1.6;
    const double size = std::max(subject.sizes().maxCoeff(), 1.0);
    const double wanted = 1.5 * size;
    std::optional<cloud::Camera> best;
    double leastMiss = 4 + size;
    for (const annotations::Waypoint& waypoint : waypoints_) {
      cloud::Camera camera =
          cloud::Camera{.eye = site_.world.toScene(waypoint.position) + Vector(0, 0, eyeMetres)}.lookingAt(
              subject.center());
      const double miss = std::max(camera.focusMetres - wanted, 3 * (wanted - camera.focusMetres));
      if (miss >= leastMiss || camera.focusMetres < size / 2) continue;
      if (points_.sweep(camera.eye, subject.center() - camera.forward() * size / 3, 0.3)) continue;
      camera.focusMetres = std::min(camera.focusMetres, wanted);
      camera.eye = subject.center() - camera.forward() * camera.focusMetres;
      best = camera;
      leastMiss = miss;
    }
    return best;
  }

  static void ring(QImage& picture, const QColor& colour) {
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(drawing::ink, 8), QPen(colour, 4)}) {
      painter.setPen(pen);
      painter.drawEllipse(QRectF(picture.rect()).center(), 16, 16);
    }
  }

  const Site& site_;
  std::span<const annotations::Waypoint> waypoints_;
  render::PointScene points_;
  AnnotationId lit_ = AnnotationId::random();
};

Words richTextOf(const Annotation& note) {
  Words words;
  std::size_t done = 0;
  const auto takeUpTo = [&](std::size_t end) {
    words.text += QString::fromStdString(note.text.substr(done, end - done));
    done = end;
    return static_cast<int>(words.text.size());
  };
  for (const annotations::TextStyle& style : note.styles) {
    constexpr std::array sizes{0.85, 1.0, 1.3};
    QFont font =
        drawing::fontOf(words.millimetres * sizes.at(static_cast<std::size_t>(style.size)), style.bold);
    font.setItalic(style.italic);
    font.setUnderline(!style.link.empty());
    QTextCharFormat format;
    format.setFont(font);
    const int start = takeUpTo(style.begin);
    words.formats.append({start, takeUpTo(style.end) - start, format});
  }
  takeUpTo(note.text.size());
  return words;
}

std::string dayOf(std::chrono::sys_seconds time) {
  return QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count()).toString("yyyy-MM-dd").toStdString();
}

Pages::Rows factsOf(const Annotation& note, const annotations::Group* group, const World& world) {
  Pages::Rows rows{
      {"Type", note.type},
      {"Group", group != nullptr ? group->name : ""},
      {"Position", world.text(note.position)},
      {"Recorded", note.created.author.empty() ? "" : dayOf(note.created.time) + ", " + note.created.author},
      {"State", note.published ? "" : "Draft"}};
  std::erase_if(rows, [](const auto& row) { return row[1].empty(); });
  std::ranges::transform(note.fields, std::back_inserter(rows), [](const annotations::Field& field) {
    return std::vector{field.name, field.value};
  });
  return rows;
}

std::string captionOf(const Attachment& attachment) {
  return (attachment.title.empty() ? attachment.source : attachment.title) +
         (attachment.description.empty() ? "" : ": " + attachment.description);
}

void addPhotoRow(Pages& pages, std::span<const Attachment> photos, annotations::Blobs& blobs) {
  constexpr std::array shares{1.0 / photosInRow, 1.0 / photosInRow, 1.0 / photosInRow};
  std::vector<QImage> pictures(photos.size());
  std::vector<Words> captions(photos.size());
  const QSizeF most(pages.width() / photosInRow - 3 * millimetre, 42 * millimetre);
  double height = 0;
  for (std::size_t index = 0; index < photos.size(); ++index) {
    captions[index] = faint(captionOf(photos[index]));
    try {
      pictures[index] = readPicture(blobs, photos[index].file.value(), 900);
      height = std::max(height, QSizeF(pictures[index].size()).scaled(most, Qt::KeepAspectRatio).height());
    } catch (const Error& error) {
      captions[index].text += '\n' + QString(error.what());
    }
  }
  pages.skip(2 * millimetre);
  pages.need(height + 6 * millimetre);
  QPointF foot = pages.take(height).bottomLeft();
  for (const QImage& picture : pictures) {
    const QSizeF size = QSizeF(picture.size()).scaled(most, Qt::KeepAspectRatio);
    pages.painter().drawImage(QRectF(foot - QPointF(0, size.height()), size), picture);
    foot.rx() += pages.width() / photosInRow;
  }
  pages.skip(millimetre);
  pages.row(captions, shares);
}

void addAttachments(Pages& pages, const Annotation& note, annotations::Blobs& blobs, Progress& progress) {
  std::vector<Attachment> photos;
  Pages::Rows others;
  for (const Attachment& attachment : note.attachments) {
    if (attachment.isImage()) {
      photos.push_back(attachment);
    } else {
      others.push_back(
          {attachment.file ? "File" : "Link",
           captionOf(attachment) + (attachment.title.empty() || attachment.title == attachment.source
                                        ? ""
                                        : '\n' + attachment.source)});
    }
  }
  pages.table(others);
  for (std::size_t first = 0; first < photos.size(); first += photosInRow) {
    addPhotoRow(pages, std::span(photos).subspan(first, std::min(photosInRow, photos.size() - first)), blobs);
    progress.advance(0);
  }
}

}  // namespace

Catalogue Catalogue::of(db::Project& project) {
  return {project.name(),   Site::open(project),    project.annotations(),
          project.groups(), project.measurements(), project.waypoints()};
}

void Catalogue::narrowTo(const std::string& group) {
  const auto found = std::ranges::find(groups, group, &annotations::Group::name);
  if (found == groups.end())
    throw Error("The project has no group named '{}'. 'lucerna annotations' shows its groups.", group);
  narrowTo(*found);
}

void Catalogue::narrowTo(const annotations::Group& group) {
  title += " · " + group.name;
  std::erase_if(notes, [&](const Annotation& note) { return note.group != group.id; });
}

int saveCatalogue(const Catalogue& catalogue, annotations::Blobs& blobs, const cuda::Device& device,
                  const std::filesystem::path& file, Progress& progress) {
  drawing::checkPdfPath(file);
  const std::vector<Annotation>& notes = catalogue.notes;
  const World& world = catalogue.site.world;
  drawing::Subject overview{catalogue.title, catalogue.site, catalogue.clipping};
  progress.begin("Reading regions", notes.size());
  for (const Annotation& note : notes) {
    overview.add(note, colourIn(drawing::groupAmong(catalogue.groups, note), note), blobs);
    overview.labels.back().text = std::to_string(overview.labels.size());
    progress.advance();
  }
  std::map<std::optional<AnnotationId>, Pages::Rows> measured;
  for (const annotations::Measurement& measurement : catalogue.measurements)
    measured[measurement.annotation].push_back({measurement.name, summaryOf(measurement, world)});

  const std::string crs = cloud::crsName(world.crs);
  Pages pages(
      file, catalogue.title,
      fmt::format("{} annotation{} · {}{}", notes.size(), notes.size() == 1 ? "" : "s",
                  QDate::currentDate().toString(Qt::ISODate).toStdString(), crs.empty() ? "" : " · " + crs));
  pages.drawing(overview, cloud::StandardView::Top, 215 * millimetre, progress);

  Photographer photographer(catalogue, device);
  const render::Highlight* nextRegion = overview.regions.data();
  progress.begin("Writing pages", notes.size());
  for (std::size_t index = 0; index < notes.size(); ++index) {
    const Annotation& note = notes[index];
    const drawing::Label& label = overview.labels[index];
    const bool hasPhotos = std::ranges::any_of(note.attachments, &Attachment::isImage);
    const double together = portraitSize.height() + (hasPhotos ? 55 : 8) * millimetre;
    pages.heading(label.text + ". " + note.title, together, drawing::inkOf(label.colour));
    pages.aside(photographer.pictureOf(label, note.region ? nextRegion++ : nullptr), portraitSize);
    pages.table(factsOf(note, drawing::groupAmong(catalogue.groups, note), world));
    pages.table(measured[note.id]);
    const bool fitsBeside = note.text.size() < 250;
    if (!fitsBeside) pages.endAside();
    pages.skip(millimetre);
    if (!note.text.empty()) pages.paragraph(richTextOf(note));
    pages.endAside();
    addAttachments(pages, note, blobs, progress);
    progress.advance();
  }
  return pages.finish();
}

}  // namespace lucerna::app::report
