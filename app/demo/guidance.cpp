#include "app/demo/guidance.h"

#include "annotations/guidance/graph_edits.h"
#include "app/project_graph.h"
#include "app/tour_picture.h"
#include "app/tours.h"

namespace lucerna::app {
namespace {

struct ScriptedStop {
  const char* annotation;
  const char* text;
};

struct ScriptedTour {
  const char* title;
  std::vector<ScriptedStop> stops;
};

std::vector<ScriptedTour> tourScripts() {
  return {{"Painted Chambers",
           {{"Peacocks at a vase",
             "Welcome. Nothing here is real: the catacomb and all that is said of it were made up for this "
             "demo.\n\nTwo peacocks drink from a vase over the hall's finest grave. Their flesh was thought "
             "never to decay, so they stood for life without end."},
            {"Fishes and anchor",
             "Fishes and an anchor were signs that the first Christians knew one another by. The painter "
             "worked fast, on wet plaster, by the light of a lamp."},
            {"Chamber of the Orant",
             "A figure prays with raised hands, between two doves. The family that owned this chamber had it "
             "dug at the end of a gallery, away from the crowd."},
            {"Deep Chamber",
             "The peacocks again, one floor down and a lifetime later. When the upper galleries were full, "
             "the diggers could only go deeper."}}},
          {"How a Catacomb Is Excavated",
           {{"Amphora F 12",
             "This tour, like the catacomb, is fictional.\n\nAn excavation begins with what lies in the "
             "open. This jar held wine for the feasts, and its shape tells its century."},
            {"SU 104, burnt layer",
             "Each layer of earth gets a number. This one is full of charcoal from meals held for the dead, "
             "and charcoal can be dated."},
            {"IN PACE",
             "Two words, \"in peace\", are all that most graves were given. The letters are read under a low "
             "light."},
            {"Robbed grave",
             "Not every slab was broken by time. Robbers came for the glass and coins that were pressed into "
             "the mortar."},
            {"Stair to the lower level",
             "The treads are worn in the middle. Damage is recorded as carefully as finds, and scanned again "
             "each year."}}}};
}

}  // namespace

void addDemoGuidance(db::Project& project, const cloud::demo::Plan& plan, Progress& progress) {
  const Site site = Site::open(project);
  project.apply(annotations::graphReplaced({}, {plan.waypoints, plan.edges}));
  const Guidance guidance = guidanceFor(site, project.waypoints(), {}, progress);

  annotations::Changes changes;
  for (const ScriptedTour& script : tourScripts()) {
    Tour tour{.title = script.title};
    for (const auto& [title, text] : script.stops) {
      const annotations::Annotation note = project.annotationTitled(title);
      const cloud::Camera camera = guidance.viewOf(note.position, guidance.startFor(note.position));
      tour.stops.push_back(
          {.text = text, .eye = camera.eye, .target = camera.focus(), .annotation = note.id});
    }
    tour.picture = storeTourPicture(*project.blobs(),
                                    pictureOfSite(site, cameraOf(tour.stops.front(), site.world), progress));
    changes.tours.push_back({{}, std::move(tour)});
  }
  project.apply(changes);
}

}  // namespace lucerna::app
