#include "app/gui/scene_presenter.h"

#include <QMouseEvent>

namespace lucerna::app::gui {
namespace {

/// In a project with more, those nearest to the camera are lit, and the others are not even loaded.
constexpr std::size_t maxLitRegions = 2000;

}  // namespace

ScenePresenter::ScenePresenter(Workspace& workspace)
    : document_(workspace.document), viewport_(workspace.viewport) {
  viewport_.installEventFilter(this);
  const auto showAnnotations = [this] {
    showLabels();
    showRegions();
  };
  connect(&viewport_, &Viewport::sceneCreated, this, &ScenePresenter::showScans);
  connect(&viewport_, &Viewport::sceneCreated, this, showAnnotations);
  connect(&viewport_, &Viewport::cameraRested, this, [this] {
    if (document_.annotations().size() > maxLitRegions) showRegions();
  });
  connect(&document_, &Document::siteChanged, this, &ScenePresenter::showScans);
  connect(&document_, &Document::annotationsReplaced, this, showAnnotations);
  connect(&document_, &Document::annotationChanged, this, [this](AnnotationId id) {
    showLabels();
    showRegion(id);
  });
  connect(&document_, &Document::chosenChanged, this, [this] {
    const Annotation* chosen = document_.chosen();
    if (const auto before =
            std::exchange(active_, chosen != nullptr ? std::optional(chosen->id) : std::nullopt))
      showRegion(*before);
    if (active_) showRegion(*active_);
    showLabels();
  });
  connect(&document_, &Document::regionLoaded, this, [this](const ContentHash& hash) {
    while (const auto waiter = waiting_.extract(hash)) showRegion(waiter.mapped());
  });
}

bool ScenePresenter::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::MouseButtonPress) return false;
  const auto& press = *static_cast<QMouseEvent*>(event);
  const auto id = press.button() == Qt::LeftButton ? labelAt(press.position()) : std::nullopt;
  if (id) document_.choose(*id);
  return false;
}

std::optional<AnnotationId> ScenePresenter::labelAt(QPointF position) {
  std::optional<AnnotationId> id;
  viewport_.inspect([&](render::SceneView& scene) { id = scene.labelAt(viewport_.toPixel(position)); });
  return id;
}

void ScenePresenter::showScans() {
  viewport_.change([&](render::SceneView& scene) { scene.points().setScans(document_.site().placed()); });
}

void ScenePresenter::showLabels() {
  std::vector<render::Label> labels;
  for (const Annotation& annotation : document_.annotations()) {
    if (!annotation.visible) continue;
    labels.push_back({annotation.id, QString::fromStdString(annotation.title),
                      document_.site().world.toScene(annotation.position), annotation.colour,
                      annotation.id == active_});
  }
  viewport_.change([&](render::SceneView& scene) { scene.setLabels(std::move(labels)); });
}

void ScenePresenter::showRegions() {
  std::vector<std::pair<double, AnnotationId>> nearest;
  for (const Annotation& annotation : document_.annotations()) {
    const double metres =
        (document_.site().world.toScene(annotation.position) - viewport_.camera().eye).norm();
    if (annotation.visible && annotation.region)
      nearest.emplace_back(annotation.id == active_ ? 0 : metres, annotation.id);
  }
  std::ranges::sort(nearest);
  nearest.resize(std::min(nearest.size(), maxLitRegions));

  std::set<AnnotationId> stale = std::exchange(lit_, {});
  waiting_.clear();
  for (const auto& [metres, id] : nearest) showRegion(id);
  std::erase_if(stale, [this](AnnotationId id) { return lit_.contains(id); });
  viewport_.change([&](render::SceneView& scene) {
    for (const AnnotationId id : stale) scene.points().highlights().remove(id);
  });
}

void ScenePresenter::showRegion(AnnotationId id) {
  const Annotation* annotation = document_.find(id);
  if (annotation == nullptr || !annotation->visible || !annotation->region) {
    lit_.erase(id);
    viewport_.change([&](render::SceneView& scene) { scene.points().highlights().remove(id); });
    return;
  }
  lit_.insert(id);
  const Selection* region = document_.region(*annotation->region);
  if (region == nullptr) {
    waiting_.emplace(*annotation->region, id);
    return;
  }
  const render::Emphasis emphasis = id == active_ ? render::Emphasis::Active : render::Emphasis::Inactive;
  viewport_.change([&](render::SceneView& scene) {
    scene.points().highlights().set(id, {*region, annotation->colour, emphasis});
  });
}

}  // namespace lucerna::app::gui
