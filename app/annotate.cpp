#include "app/annotate.h"

#include "app/attach.h"
#include "app/author.h"
#include "app/site.h"
#include "core/error.h"
#include "cuda/painting.h"

namespace lucerna::app {
namespace {

Selection withSphere(Selection region, const cuda::Device& device, const Site& site, const Sphere& sphere) {
  const cuda::Dabs dab{.radiusMetres = sphere.radius * site.world.metresPerLength,
                       .centres = {site.world.toScene(sphere.centre)}};
  bool reachesAScan = false;
  for (const cloud::PlacedScan& scan : site.placed()) {
    const cloud::ScanInfo& info = scan.scan->info();
    if (!scan.visible || !dab.reach(scan.scanToScene).intersects(info.bounds)) continue;
    reachesAScan = true;
    region =
        painted(device, std::move(region), {scan.id, info.quantisation, info.bounds, scan.scanToScene}, dab);
  }
  if (!reachesAScan) {
    throw Error(
        "The sphere at {},{},{} is outside every visible scan. 'lucerna info' shows where a scan lies.",
        sphere.centre.x(), sphere.centre.y(), sphere.centre.z());
  }
  return region;
}

}  // namespace

annotations::Annotation annotate(db::Project& project, const cuda::Device& device, AnnotationRequest request,
                                 Progress& progress) {
  annotations::Annotation& note = request.note;
  note.colour = request.colour.value_or(annotations::distinctColour(project.annotationCount()));
  note.keepsColour = request.colour && !request.group.empty();
  const annotations::Stamp now = stampNow();
  note.modified = note.created = {note.created.author.empty() ? now.author : note.created.author, now.time};
  check(note);

  annotations::Changes changes;
  if (!request.group.empty()) {
    const std::vector<annotations::Group> groups = project.groups();
    const auto found = std::ranges::find(groups, request.group, &annotations::Group::name);
    const annotations::Group made{.name = request.group,
                                  .colour = annotations::distinctColour(groups.size())};
    if (found == groups.end()) changes.groups.push_back({{}, made});
    note.group = found == groups.end() ? made.id : found->id;
  }

  const Site site = Site::open(project);
  if (!request.spheres.empty() || !project.world()) site.requireOpen();
  Selection region;
  for (const Sphere& sphere : request.spheres) region = withSphere(std::move(region), device, site, sphere);
  const std::vector<annotations::Attachment> links = std::exchange(note.attachments, {});
  for (const std::filesystem::path& file : request.files)
    note.attachments.push_back(attachFile(*project.blobs(), file, progress));
  note.attachments.insert(note.attachments.end(), links.begin(), links.end());
  if (!region.empty()) note.region = project.storeRegion(region);
  if (!site.placed().empty()) project.fixWorld(site.world);
  changes.annotations.push_back({{}, note});
  project.apply(changes);
  return note;
}

}  // namespace lucerna::app
