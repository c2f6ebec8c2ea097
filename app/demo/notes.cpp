#include "app/demo/notes.h"

#include <map>

#include "annotations/grouping.h"
#include "app/author.h"
#include "app/demo/script.h"
#include "app/exchange/html_text.h"
#include "app/site.h"
#include "cuda/painting.h"

namespace lucerna::app {
namespace {

using cloud::demo::Feature;
using cloud::demo::FeatureKind;
using cloud::demo::Fresco;

/// Where a note's label stands, and the strokes of its region.
struct Footing {
  Vector label;
  cuda::Dabs dabs;
};

/// Cubes that fill the box.
cuda::Dabs dabsOver(const Vector& centre, const Vector& facing, double width, double height) {
  cuda::Dabs dabs{.shape = cuda::BrushShape::Box, .radiusMetres = std::min(width, height) / 2};
  dabs.axes << Vector::UnitZ().cross(facing), -facing, Vector::UnitZ();
  const Vector line = dabs.axes.col(width > height ? 0 : 2) * std::abs(width - height);
  const int gaps = std::max(1, static_cast<int>(std::ceil(line.norm() / dabs.radiusMetres / 1.8)));
  for (int step = 0; step <= gaps; ++step)
    dabs.centres.emplace_back(centre + line * (1.0 * step / gaps - 0.5));
  return dabs;
}

Footing footingOf(const Feature& feature) {
  Vector label = feature.centre + feature.facing * 0.3;
  if (feature.kind == FeatureKind::Amphora) label = feature.centre + Vector(0, 0, 0.45);
  if (feature.kind == FeatureKind::ArchedGrave || feature.kind == FeatureKind::Step) label.z() += 0.3;
  return {label, dabsOver(feature.centre, feature.facing, feature.widthMetres, feature.heightMetres)};
}

/// A region would tint the picture, so it takes only the band below it. The label stands over the arch.
Footing footingOf(const Fresco& fresco) {
  constexpr double band = 0.12;
  const Vector up = Vector::UnitZ() * fresco.heightMetres / 2;
  return {fresco.centre + up * 1.15 + fresco.normal * 0.85,
          dabsOver(fresco.centre - up + Vector(0, 0, band * 0.75), fresco.normal, fresco.widthMetres, band)};
}

Footing footingOf(const ScriptedNote& note, const cloud::demo::Plan& plan) {
  const Vector near = plan.chambers.at(note.chamber).centre + Vector(note.near.data());
  const auto nearest = [&](const auto& all, const auto& fits) {
    return footingOf(*std::ranges::min_element(
        all, {}, [&](const auto& one) { return std::pair(!fits(one), (one.centre - near).norm()); }));
  };
  if (const auto* kind = std::get_if<FeatureKind>(&note.subject)) {
    Footing footing = nearest(plan.features, [&](const Feature& feature) { return feature.kind == *kind; });
    if (*kind == FeatureKind::Column) {  // One in a corner may face the rock.
      const Vector inward =
          (plan.chambers.at(note.chamber).centre - footing.label).cwiseProduct(Vector(1, 1, 0));
      footing.label += inward.normalized() * 0.6;
    }
    return footing;
  }
  if (const auto* name = std::get_if<std::string_view>(&note.subject))
    return nearest(plan.frescoes, [&](const Fresco& fresco) { return fresco.name == *name; });
  const double radius = std::get<ScriptedNote::Patch>(note.subject).radiusMetres;
  if (radius == 0) return {near};
  return {near + Vector(0, 0, 0.1), {.radiusMetres = radius, .centres = {near}}};
}

/// Each type has a colour of its own.
Colour colourOfType(std::string_view type) {
  constexpr std::array<std::string_view, 9> types{"Painting",     "Find",  "Damage",      "Sample", "Burial",
                                                  "Architecture", "Layer", "Inscription", "Note"};
  return annotations::distinctColour(std::ranges::find(types, type) - types.begin());
}

annotations::Annotation wordsOf(const ScriptedNote& script, const annotations::Stamp& stamp) {
  annotations::Annotation note{.title = script.title,
                               .colour = colourOfType(script.type),
                               .type = script.type,
                               .priority = static_cast<annotations::Priority>(script.priority),
                               .published = !script.isDraft,
                               .fields = script.fields,
                               .created = stamp,
                               .modified = stamp};
  appendHtml(note, QString(script.html) + "<p><br><small><i>Fictional: generated for the demo.</i></small>");
  return note;
}

}  // namespace

void addDemoNotes(db::Project& project, const cloud::demo::Plan& plan, Progress& progress) {
  const Site site = Site::open(project);
  site.requireOpen();
  const cloud::PlacedScan& scan = site.scans.front().placed;
  cuda::PaintedScan canvas{scan.id, scan.scan->info().quantisation, scan.scan->info().bounds,
                           scan.scanToScene};
  canvas.quantisation.scale *= 64;  // Cells of 6 mm keep the regions small.
  const cuda::Device& device = cuda::Device::choose(cuda::DeviceChoice::Cpu);
  const annotations::Stamp stamp{"Lucerna demo", stampNow().time};

  annotations::Changes changes;
  std::map<std::string, annotations::GroupId> groups;
  std::map<Exhibit, annotations::Attachment> exhibits;
  const std::vector<ScriptedNote> scripts = demoScript();
  progress.begin("Writing notes", scripts.size());
  for (const ScriptedNote& script : scripts) {
    annotations::Annotation note = wordsOf(script, stamp);
    const Footing footing = footingOf(script, plan);
    note.position = footing.label;
    if (!footing.dabs.centres.empty())
      note.region = project.storeRegion(painted(device, {}, canvas, footing.dabs));
    for (const Exhibit exhibit : script.exhibits) {
      if (!exhibits.contains(exhibit))
        exhibits.emplace(exhibit, makeExhibit(exhibit, plan, *project.blobs()));
      note.attachments.emplace_back(exhibits.at(exhibit)).id = annotations::AttachmentId::random();
    }
    if (script.hasBillboard) note.billboard = note.attachments.front().id;
    if (*script.group != 0) {
      const auto [group, isNew] = groups.emplace(script.group, annotations::GroupId::random());
      if (isNew) changes.groups.push_back({{}, annotations::Group{group->second, group->first, note.colour}});
      note.group = group->second;
    }
    changes.annotations.push_back({{}, std::move(note)});
    progress.advance();
  }
  project.fixWorld(site.world);
  project.apply(changes);
}

}  // namespace lucerna::app
