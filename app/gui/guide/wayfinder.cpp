#include "app/gui/guide/wayfinder.h"

namespace lucerna::app::gui {
namespace {

std::shared_ptr<const Guidance> noGuidance() {
  return std::make_shared<Guidance>(std::make_shared<Network>(std::span<const Waypoint>(), World()),
                                    std::make_shared<cloud::Occupancy>(),
                                    std::span<const Guidance::Target>());
}

}  // namespace

Wayfinder::Wayfinder(Document& document) : document_(document), guidance_(noGuidance()) {
  thread_.setMaxThreadCount(1);
  followGraph();
  connect(&document, &Document::siteChanged, this, [this] {
    std::exchange(progress_, std::make_shared<Progress>())->cancel();
    space_.reset();
    followGraph();
  });
  connect(&document, &Document::graphChanged, this, &Wayfinder::followGraph);
  connect(&document, &Document::annotationsChanged, this, &Wayfinder::update);
  connect(&document, &Document::notesReplaced, this, &Wayfinder::update);
}

Wayfinder::~Wayfinder() {
  progress_->cancel();
}

void Wayfinder::wantWalls() {
  if (!std::exchange(wantsWalls_, true)) update();
}

void Wayfinder::followGraph() {
  network_ = std::make_shared<Network>(document_.notes().waypoints.copy(), document_.site().world);
  Q_EMIT networkChanged();
  update();
}

void Wayfinder::update() {
  isStale_ = isWorking_;
  if (isWorking_) return;
  if (network_->size() == 0 && (space_ || !wantsWalls_)) {
    if (guidance_->network().size() == 0) return;
    guidance_ = space_ ? std::make_shared<Guidance>(network_, space_, std::span<const Guidance::Target>())
                       : noGuidance();
    Q_EMIT guidanceChanged();
    return;
  }

  std::vector<Guidance::Target> targets;
  for (const Annotation& one : document_.notes().annotations.all())
    targets.push_back(
        {one.id, document_.site().world.toScene(one.position), one.priority, document_.notes().shows(one)});
  isWorking_ = true;
  thread_.start([this, targets = std::move(targets), network = network_, space = space_, before = guidance_,
                 scans = document_.site().placed(), progress = progress_]() mutable {
    std::shared_ptr<const Guidance> guidance;
    try {
      if (!space) space = std::make_shared<cloud::Occupancy>(cloud::Occupancy::of(scans, *progress));
      guidance = std::make_shared<Guidance>(network, space, targets, before.get());
    } catch (const std::exception& error) {
      if (!progress->isCancelled()) Q_EMIT failed(QString::fromUtf8(error.what()));
    }
    QMetaObject::invokeMethod(this, [this, guidance, space, progress] {
      isWorking_ = false;
      const bool holds = guidance && progress == progress_;
      if (holds) std::tie(guidance_, space_) = std::pair(guidance, space);
      if (isStale_) update();
      if (holds) Q_EMIT guidanceChanged();
    });
  });
}

}  // namespace lucerna::app::gui
