#include "app/annotate.h"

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

annotations::Annotation annotate(db::Project& project, const cuda::Device& device, const std::string& title,
                                 const std::string& text, std::span<const Sphere> spheres) {
  annotations::Annotation annotation = nextAnnotation(project.annotations());
  annotation.title = title;
  annotation.text = text;
  annotation.position = spheres.front().centre;
  check(annotation);

  const Site site = Site::open(project);
  site.requireOpen();
  Selection region;
  for (const Sphere& sphere : spheres) region = withSphere(std::move(region), device, site, sphere);
  if (!region.empty()) annotation.region = project.storeRegion(region);
  project.fixWorld(site.world);
  return project.save(annotation);
}

}  // namespace lucerna::app
