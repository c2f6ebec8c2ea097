#include "app/gui/notes/label_presenter.h"

#include "app/gui/notes/type_icons.h"

namespace lucerna::app::gui {

LabelPresenter::LabelPresenter(Workspace& workspace)
    : document_(workspace.document), viewport_(workspace.viewport) {
  const auto fitToSite = [this] {
    viewport_.change([this](render::SceneView& scene) {
      scene.labels().reach = render::LabelReach::of(document_.site().mainBounds());
      scene.labels().picture = [this](const ContentHash& hash) { return document_.media().billboard(hash); };
    });
  };
  connect(&viewport_, &Viewport::sceneCreated, this, fitToSite);
  connect(&viewport_, &Viewport::sceneCreated, this, &LabelPresenter::showAll);
  connect(&document_, &Document::siteChanged, this, [this, fitToSite] {
    fitToSite();
    if (metresPerUnit_ != document_.site().world.metresPerUnit) showAll();
  });
  connect(&document_, &Document::notesReplaced, this, &LabelPresenter::showAll);
  connect(&document_, &Document::annotationsChanged, this, &LabelPresenter::show);
  connect(&document_, &Document::chosenChanged, this, &LabelPresenter::followChoice);
  connect(&document_.media(), &Media::loaded, this, [this](const ContentHash& hash) {
    if (document_.notes().hasIcon(hash)) showAll();
    viewport_.redraw();
  });
}

void LabelPresenter::preview(const Annotation& annotation) {
  if (!document_.notes().shows(annotation)) return;
  viewport_.change([&](render::SceneView& scene) { scene.labels().put(labelOf(annotation)); });
}

void LabelPresenter::showAll() {
  meshes_.clear();
  metresPerUnit_ = document_.site().world.metresPerUnit;
  viewport_.change([this](render::SceneView& scene) {
    scene.labels().clear();
    for (const Annotation& annotation : document_.notes().annotations.all()) {
      if (document_.notes().shows(annotation)) scene.labels().put(labelOf(annotation));
    }
  });
}

void LabelPresenter::show(const std::set<AnnotationId>& ids) {
  viewport_.change([&](render::SceneView& scene) {
    for (const AnnotationId id : ids) {
      const Annotation* annotation = document_.find(id);
      if (annotation != nullptr && document_.notes().shows(*annotation)) {
        scene.labels().put(labelOf(*annotation));
      } else {
        scene.labels().remove(id);
      }
    }
  });
}

void LabelPresenter::followChoice() {
  const std::set<AnnotationId> before = std::exchange(chosen_, document_.allChosen());
  std::set<AnnotationId> changed;
  std::ranges::set_symmetric_difference(before, chosen_, std::inserter(changed, changed.end()));
  if (!changed.empty()) show(changed);
}

render::Label LabelPresenter::labelOf(const Annotation& annotation) {
  const auto [mesh, isNew] = meshes_.try_emplace(annotation.type);
  if (isNew) mesh->second = meshOfType(document_, annotation.type);
  const auto picture =
      std::ranges::find(annotation.attachments, annotation.billboard, &annotations::Attachment::id);
  return {.id = annotation.id,
          .title = annotation.title,
          .position = document_.site().world.toScene(annotation.position),
          .colour = document_.notes().colourOf(annotation),
          .priority = annotation.priority,
          .chosen = chosen_.contains(annotation.id),
          .draft = !annotation.published,
          .icon = mesh->second,
          .billboard =
              picture != annotation.attachments.end() && picture->isImage() ? picture->file : std::nullopt};
}

}  // namespace lucerna::app::gui
