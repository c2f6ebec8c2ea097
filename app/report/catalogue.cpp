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
    const cloud::Camera camera = render::vantage(points_, fromTheWay(subject.center()).value_or(outside),
                                                 subject, portraitPixels.aspect());
    Progress unwatched;
    QImage picture =
        render::still(points_, camera, portraitPixels, {}, unwatched).convertToFormat(QImage::Format_RGB32);
    if (region == nullptr) ring(picture, drawing::inkOf(label.colour));
    return picture;
  }

private:
  /// Points do not tell rock from air, but a waypoint nearby is in the open.
  [[nodiscard]] std::optional<cloud::Camera> fromTheWay(const Vector& subject) const {
    constexpr double eyeMetres = 1.6;
    std::optional<cloud::Camera> nearest;
    for (const annotations::Waypoint& waypoint : waypoints_) {
      const cloud::Camera camera =
          cloud::Camera{.eye = site_.world.toScene(waypoint.position) + Vector(0, 0, eyeMetres)}.lookingAt(
              subject);
      const bool isBeside = camera.focusMetres > 1 && std::abs(camera.pitchRadians) < 1;
      if (isBeside && camera.focusMetres < (nearest ? nearest->focusMetres : 8)) nearest = camera;
    }
    return nearest;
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
  constexpr std::array shares{0.5, 0.5};
  std::vector<QImage> pictures(photos.size());
  std::vector<Words> captions(photos.size());
  const QSizeF most = portraitSize;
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
    foot.rx() += pages.width() / 2;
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
  for (std::size_t first = 0; first < photos.size(); first += 2) {
    addPhotoRow(pages, std::span(photos).subspan(first, std::min<std::size_t>(2, photos.size() - first)),
                blobs);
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
    const double together =
        portraitSize.height() + ((note.text.empty() ? 0 : 20) + (hasPhotos ? 70 : 0)) * millimetre;
    pages.heading(label.text + ". " + note.title, together, drawing::inkOf(label.colour));
    pages.aside(photographer.pictureOf(label, note.region ? nextRegion++ : nullptr), portraitSize);
    pages.table(factsOf(note, drawing::groupAmong(catalogue.groups, note), world));
    pages.table(measured[note.id]);
    pages.endAside();
    if (!note.text.empty()) pages.paragraph(richTextOf(note));
    pages.skip(millimetre);
    addAttachments(pages, note, blobs, progress);
    progress.advance();
  }
  return pages.finish();
}

}  // namespace lucerna::app::report
