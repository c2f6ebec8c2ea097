#include "app/gui/scene_presenter.h"

namespace lucerna::app::gui {
namespace {

constexpr std::size_t maxLitRegions = 1000;
/// Up to so many changes are followed one by one.
constexpr std::size_t fewRegions = 50;

}  // namespace

ScenePresenter::ScenePresenter(Workspace& workspace)
    : document_(workspace.document), display_(workspace.display), viewport_(workspace.viewport) {
  connect(&viewport_, &Viewport::sceneCreated, this, &ScenePresenter::showScans);
  connect(&viewport_, &Viewport::sceneCreated, this, &ScenePresenter::showNearest);
  connect(&viewport_, &Viewport::cameraRested, this, [this] {
    if (leavesSomeOut_) showNearest();
  });
  connect(&display_, &ScanDisplay::changed, this, &ScenePresenter::showScans);
  connect(&document_, &Document::notesReplaced, this, &ScenePresenter::showNearest);
  connect(&document_, &Document::annotationsChanged, this,
          [this](const std::set<AnnotationId>& ids) { show(ids); });
  connect(&document_, &Document::chosenChanged, this, [this] {
    const std::set<AnnotationId> before = std::exchange(active_, document_.allChosen());
    std::set<AnnotationId> changed;
    std::ranges::set_symmetric_difference(before, active_, std::inserter(changed, changed.end()));
    show(changed);
  });
  connect(&document_.media(), &Media::loaded, this, [this](const ContentHash& hash) {
    std::set<AnnotationId> ready;
    while (const auto waiter = waiting_.extract(hash)) ready.insert(waiter.mapped());
    std::erase_if(ready, [this](AnnotationId id) { return !lit_.contains(id); });
    show(ready);
  });
}

void ScenePresenter::restore(AnnotationId id) {
  lit_[id].reset();
  show({id});
}

bool ScenePresenter::lights(const Annotation& annotation) const {
  return annotation.region && document_.notes().shows(annotation) &&
         (!lightsOnlyActive_ || active_.contains(annotation.id));
}

void ScenePresenter::showScans() {
  viewport_.change([&](render::SceneView& scene) { scene.points().setScans(display_.placed()); });
  const bool showsField = display_.recoloured().has_value();
  if (std::exchange(lightsOnlyActive_, showsField) != showsField) showNearest();
}

void ScenePresenter::showNearest() {
  std::vector<std::pair<double, AnnotationId>> nearest;
  const cloud::Camera& camera = viewport_.camera();
  const Vector here = camera.lens == cloud::Lens::Perspective ? camera.eye : camera.focus();
  for (const Annotation& annotation : document_.notes().annotations.all()) {
    if (!lights(annotation)) continue;
    const double metres = (document_.site().world.toScene(annotation.position) - here).norm();
    nearest.emplace_back(active_.contains(annotation.id) ? -1 / (1 + metres) : metres, annotation.id);
  }
  leavesSomeOut_ = nearest.size() > maxLitRegions;
  const auto end = leavesSomeOut_ ? nearest.begin() + maxLitRegions : nearest.end();
  std::ranges::partial_sort(nearest, end);
  nearest.erase(end, nearest.end());

  viewport_.change([&](render::SceneView& scene) {
    auto stale = std::exchange(lit_, {});
    waiting_.clear();
    for (const auto& [metres, id] : nearest) {
      lit_.insert(stale.extract(id));
      show(scene.points().highlights(), id);
    }
    for (const auto& [id, lit] : stale) scene.points().highlights().remove(id);
  });
}

void ScenePresenter::show(const std::set<AnnotationId>& ids) {
  if (ids.empty()) return;
  if (ids.size() > fewRegions) return showNearest();
  viewport_.change([&](render::SceneView& scene) {
    for (const AnnotationId id : ids) show(scene.points().highlights(), id);
  });
  leavesSomeOut_ = leavesSomeOut_ || lit_.size() > maxLitRegions;
}

void ScenePresenter::show(render::Highlights& highlights, AnnotationId id) {
  const Annotation* annotation = document_.find(id);
  if (annotation == nullptr || !lights(*annotation)) {
    lit_.erase(id);
    highlights.remove(id);
    return;
  }
  const Lit wanted{*annotation->region, document_.notes().colourOf(*annotation),
                   active_.contains(id) ? render::Emphasis::Active : render::Emphasis::Inactive,
                   annotation->priority};
  std::optional<Lit>& lit = lit_[id];
  if (lit == wanted) return;
  if (const Selection* region = document_.media().region(wanted.region)) {
    highlights.set(id, {*region, wanted.colour, wanted.emphasis, static_cast<int>(wanted.priority)});
    lit = wanted;
  } else {
    waiting_.emplace(wanted.region, id);
  }
}

}  // namespace lucerna::app::gui
