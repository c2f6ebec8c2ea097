#include "app/gui/document.h"

#include "core/selection_bytes.h"

namespace lucerna::app::gui {

Document::Contents Document::Contents::of(db::Project& project, const Site& before) {
  return {Site::open(project, before), project.annotations(), project.home()};
}

Document::Document() {
  connect(&newsTimer_, &QTimer::timeout, this, &Document::lookForNews);
}

void Document::open(db::Project project, Contents contents) {
  flush();
  folder_ = project.folder();
  worker_ = std::make_unique<ProjectWorker>(std::move(project));
  connect(worker_.get(), &ProjectWorker::savedChanged, this, &Document::savedChanged);
  connect(worker_.get(), &ProjectWorker::failed, this, &Document::failed);
  chosen_ = {};
  regions_.clear();
  mustReload_ = isLookingForNews_ = false;
  replace(std::move(contents));
  newsTimer_.start(std::chrono::milliseconds(500));
  Q_EMIT opened();
}

void Document::flush() {
  Q_EMIT aboutToFlush();
  if (worker_) worker_->flush();
}

void Document::save(const db::ProjectScan& scan) {
  edit([scan](db::Project& project) { project.save(scan); });
  if (SiteScan* known = findScan(scan.id)) {
    known->update(scan);
    Q_EMIT siteChanged();
  } else {
    mustReload_ = true;  // Opening it reads the disk.
    lookForNews();
  }
}

void Document::remove(ScanId scan) {
  edit([scan](db::Project& project) { project.remove(scan); });
  std::erase_if(contents_.site.scans, [&](const SiteScan& known) { return known.record.id == scan; });
  Q_EMIT siteChanged();
}

void Document::colourBy(ScanId scan, const std::string& attribute) {
  findScan(scan)->colourBy(attribute);
  Q_EMIT siteChanged();
}

const Annotation* Document::find(AnnotationId id) const {
  const auto found = indexOf_.find(id);
  return found == indexOf_.end() ? nullptr : &contents_.annotations[found->second];
}

void Document::save(const Annotation& annotation) {
  check(annotation);
  edit([annotation, world = site().world](db::Project& project) {
    project.fixWorld(world);
    project.save(annotation);
  });
  const auto [at, isNew] = indexOf_.try_emplace(annotation.id, contents_.annotations.size());
  (isNew ? contents_.annotations.emplace_back() : contents_.annotations[at->second]) = annotation;
  announce(annotation.id);
}

void Document::remove(AnnotationId id) {
  edit([id](db::Project& project) { project.remove(id); });
  std::erase_if(contents_.annotations, [&](const Annotation& annotation) { return annotation.id == id; });
  indexAnnotations();
  announce(id);
}

void Document::announce(AnnotationId id) {
  // The choice outlasts a removal, so that undoing and redoing a first stroke goes on with the same region.
  if (chosen_ == Choice(id)) Q_EMIT chosenChanged();
  Q_EMIT annotationChanged(id);
}

ContentHash Document::storeRegion(const Selection& region) {
  ContentHash hash = ContentHash::of(toBytes(region));
  regions_[hash] = region;
  edit([region](db::Project& project) { std::ignore = project.storeRegion(region); });
  return hash;
}

const Selection* Document::region(const ContentHash& hash) {
  const auto [at, isNew] = regions_.try_emplace(hash);
  if (isNew) {
    worker_->read([this, hash](db::Project& project) -> ProjectWorker::Reply {
      return [this, hash, region = project.region(hash)] {
        regions_[hash] = region;
        Q_EMIT regionLoaded(hash);
      };
    });
  }
  return at->second ? &*at->second : nullptr;
}

const Annotation* Document::chosen() const {
  const auto* id = std::get_if<AnnotationId>(&chosen_);
  return id != nullptr ? find(*id) : nullptr;
}

const SiteScan* Document::chosenScan() const {
  const auto* id = std::get_if<ScanId>(&chosen_);
  return id != nullptr ? site().find(*id) : nullptr;
}

void Document::choose(Choice choice) {
  if (std::exchange(chosen_, choice) != choice) Q_EMIT chosenChanged();
}

void Document::edit(ProjectWorker::Task task) {
  ++editCount_;
  worker_->write(std::move(task));
}

void Document::lookForNews() {
  if (std::exchange(isLookingForNews_, true)) return;
  const auto look = [this, site = site(), edits = editCount_, must = mustReload_](db::Project& project) {
    std::optional<Contents> news;
    if (!project.news().empty() || must) news = Contents::of(project, site);
    return ProjectWorker::Reply([this, news = std::move(news), edits]() mutable {
      if (!news) return;
      mustReload_ = edits != editCount_ || !isSaved();  // Then these contents lack an edit that is shown.
      if (!mustReload_) replace(std::move(*news));
    });
  };
  worker_->read(look, [this] { isLookingForNews_ = false; });
}

void Document::replace(Contents contents) {
  contents_ = std::move(contents);
  indexAnnotations();
  Q_EMIT siteChanged();
  Q_EMIT annotationsReplaced();
  Q_EMIT chosenChanged();
}

void Document::indexAnnotations() {
  indexOf_.clear();
  for (const Annotation& annotation : contents_.annotations) indexOf_.emplace(annotation.id, indexOf_.size());
}

SiteScan* Document::findScan(ScanId id) {
  return const_cast<SiteScan*>(contents_.site.find(id));
}

}  // namespace lucerna::app::gui
