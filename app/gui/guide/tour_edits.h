#pragma once

#include "app/gui/guide/guide.h"
#include "app/named_views.h"
#include "app/tours.h"

// What a curator does to a tour, each as an edit that can be undone.
namespace lucerna::app::gui {

/// Of the tour as it is now, if it is still there.
void changeTour(Workspace& workspace, annotations::TourId id, const QString& action,
                const std::function<void(Tour&)>& change);

/// Gives the stop the view's camera, the groups that are hidden, and the chosen annotation if that is in
/// view.
void takeView(Stop& stop, const Workspace& workspace);
/// Gives the stop a named view, and that view's camera.
void useView(Stop& stop, const NamedView& view, const World& world);
/// The stop's named view. Without one it is `usual`, with the groups that the stop hides.
[[nodiscard]] NamedView viewOf(const Stop& stop, NamedView usual, const Notes& notes);

/// Makes the tour's picture of the view, or of a file, in the background.
void takeTourPicture(Workspace& workspace, annotations::TourId id,
                     const std::optional<std::filesystem::path>& file = {});
/// In the background.
void orderStops(Workspace& workspace, const Guidance& guidance, const Tour& tour);

/// Null if it has none, or that is gone.
[[nodiscard]] const Annotation* annotationOf(const Stop& stop, const Document& document);
/// Whether all it has to tell is in an annotation that is deleted or a draft. The kiosk passes it over.
[[nodiscard]] bool isBlankForVisitors(const Stop& stop, const Document& document);
/// Its own, or else its annotation's.
[[nodiscard]] QString titleOf(const Stop& stop, const Document& document);

}  // namespace lucerna::app::gui
