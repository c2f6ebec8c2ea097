#include "app/gui/guide/tour_edits.h"

#include "app/attached_picture.h"
#include "app/gui/viewing/view_state.h"
#include "app/tour_picture.h"

namespace lucerna::app::gui {

void changeTour(Workspace& workspace, annotations::TourId id, const QString& action,
                const std::function<void(Tour&)>& change) {
  workspace.document.collectEdits();
  const std::optional<Tour> before = workspace.document.notes().tours.copyOf(id);
  if (!before) return;
  Tour after = *before;
  change(after);
  workspace.banner.attempt([&] { workspace.edits.apply({.tours = {{before, after}}}, action); });
}

void takeView(Stop& stop, const Workspace& workspace) {
  const Document& document = workspace.document;
  stop.eye = document.site().world.toWorld(workspace.viewport.camera().eye);
  stop.target = document.site().world.toWorld(workspace.viewport.camera().focus());
  const Annotation* chosen = document.chosen();
  const bool isInView =
      chosen != nullptr && workspace.viewport.view()
                               .frustum(Transform::Identity())
                               .reaches(Box(document.site().world.toScene(chosen->position)));
  stop.annotation = isInView ? std::optional(chosen->id) : std::nullopt;
  stop.view.reset();
  stop.hiddenGroups = asSeenNow({}, workspace).hiddenGroups;
}

void useView(Stop& stop, const NamedView& view, const World& world) {
  stop.view = view.id;
  stop.eye = view.eye;
  stop.target = world.toWorld(cameraOf(view, world).focus());
  stop.hiddenGroups = view.hiddenGroups;
}

NamedView viewOf(const Stop& stop, NamedView usual, const Notes& notes) {
  if (const NamedView* own = stop.view ? notes.views.find(*stop.view) : nullptr) return *own;
  usual.hiddenGroups = stop.hiddenGroups;
  return usual;
}

void takeTourPicture(Workspace& workspace, annotations::TourId id,
                     const std::optional<std::filesystem::path>& file) {
  workspace.jobs->start(
      QObject::tr("Picture"),
      [&workspace, id, file, site = workspace.document.site(), camera = workspace.viewport.camera(),
       blobs = workspace.document.media().blobs()](Progress& progress) {
        const ContentHash hash = storeTourPicture(
            *blobs, file ? readPicture(*blobs, blobs->storeFile(*file, progress), tourPicturePixels)
                         : pictureOfSite(site, camera, progress));
        return Jobs::Finish([&workspace, id, hash] {
          changeTour(workspace, id, QObject::tr("Picture"), [&](Tour& tour) { tour.picture = hash; });
        });
      });
}

void orderStops(Workspace& workspace, const Guidance& guidance, const Tour& tour) {
  workspace.jobs->start(QObject::tr("Ordering"),
                        [&workspace, guidance, tour, world = workspace.document.site().world](Progress&) {
                          std::map<annotations::StopId, std::size_t> places;
                          for (const Stop& stop : inShortestOrder(tour, guidance, world).stops)
                            places.emplace(stop.id, places.size());
                          return Jobs::Finish([&workspace, id = tour.id, places] {
                            const auto place = [&](const Stop& stop) {
                              return places.contains(stop.id) ? places.at(stop.id) : places.size();
                            };
                            changeTour(workspace, id, QObject::tr("Order Stops"),
                                       [&](Tour& now) { std::ranges::stable_sort(now.stops, {}, place); });
                          });
                        });
}

const Annotation* annotationOf(const Stop& stop, const Document& document) {
  return stop.annotation ? document.find(*stop.annotation) : nullptr;
}

bool isBlankForVisitors(const Stop& stop, const Document& document) {
  const Annotation* annotation = annotationOf(stop, document);
  return stop.annotation && (annotation == nullptr || !annotation->published) && stop.title.empty() &&
         stop.text.empty();
}

QString titleOf(const Stop& stop, const Document& document) {
  const Annotation* annotation = annotationOf(stop, document);
  return QString::fromStdString(stop.title.empty() && annotation != nullptr ? annotation->title : stop.title)
      .simplified();
}

}  // namespace lucerna::app::gui
