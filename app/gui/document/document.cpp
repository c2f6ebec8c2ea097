#include "app/gui/document/document.h"

#include "core/selection_bytes.h"

namespace lucerna::app::gui {

Document::Contents Document::Contents::of(db::Project& project, Audience audience) {
  return {Site::open(project), Notes::of(project, audience), project.home(),
          audience == Audience::Visitors || project.isReadOnly(), project.server()};
}

Document::Document() {
  connect(&newsTimer_, &QTimer::timeout, this, &Document::lookForNews);
  connect(&media_, &Media::failed, this, &Document::failed);
  connect(this, &Document::savedChanged, this, [this] {
    if (isSaved()) media_.allAreStored();
  });
}

void Document::open(db::Project project, Contents contents) {
  flush();
  folder_ = project.folder();
  media_.open(project.blobs());
  worker_ = std::make_unique<ProjectWorker>(std::move(project));
  connect(worker_.get(), &ProjectWorker::savedChanged, this, &Document::savedChanged);
  connect(worker_.get(), &ProjectWorker::failed, this, &Document::failed);
  connect(worker_.get(), &ProjectWorker::recovered, this, &Document::recovered);
  contents_ = std::move(contents);
  chosen_ = {};
  recent_.clear();
  editsWritten_ = std::make_shared<std::uint64_t>(editCount_);
  worldIsFixed_ = siteIsStale_ = false;
  looks_ = awaited_ = 0;
  newsTimer_.start(std::chrono::milliseconds(250));
  Q_EMIT siteChanged();
  Q_EMIT opened();
  announce(Notes::Touched::all());
}

void Document::flush() {
  collectEdits();
  if (worker_) worker_->flush();
}

std::future<void> Document::withProject(ProjectWorker::Task task) {
  collectEdits();
  return worker_->afterWrites(std::move(task));
}

void Document::save(const db::ProjectScan& scan) {
  edit([scan](db::Project& project) { project.save(scan); });
  if (SiteScan* known = findScan(scan.id)) {
    known->update(scan);
    Q_EMIT siteChanged();
  } else {
    reloadSite();  // Opening it reads the disk.
  }
}

void Document::remove(ScanId scan) {
  edit([scan](db::Project& project) { project.remove(scan); });
  std::erase_if(contents_.site.scans, [&](const SiteScan& known) { return known.record.id == scan; });
  Q_EMIT siteChanged();
  Q_EMIT chosenChanged();
}

void Document::colourBy(ScanId scan, const std::string& attribute) {
  findScan(scan)->colourBy(attribute);
  Q_EMIT siteChanged();
}

void Document::reloadSite() {
  siteIsStale_ = true;
  lookForNews();
}

void Document::apply(Changes changes) {
  if (!std::exchange(worldIsFixed_, true))
    edit([world = site().world](db::Project& project) { project.fixWorld(world); });
  const auto shared = std::make_shared<const Changes>(std::move(changes));
  edit([shared](db::Project& project) { project.apply(*shared); });
  if (!isReadOnly()) recent_.emplace(editCount_, shared);
  Notes::Touched touched;
  contents_.notes.apply(*shared, touched);
  announce(touched);
}

void Document::search(std::string words, std::size_t limit,
                      std::function<void(std::vector<AnnotationId>)> onFound) {
  ++awaited_;
  worker_->read(
      [words = std::move(words), limit, onFound = std::move(onFound)](db::Project& project) {
        return ProjectWorker::Reply(std::bind_front(onFound, project.searchIds(words, limit)));
      },
      [this] { --awaited_; });
}

ContentHash Document::storeRegion(const Selection& region) {
  ContentHash hash = ContentHash::of(toBytes(region));
  edit([region](db::Project& project) { std::ignore = project.storeRegion(region); });
  media_.keep(hash, region);
  return hash;
}

void Document::choose(Choice choice) {
  if (const auto* several = std::get_if<std::set<AnnotationId>>(&choice);
      several != nullptr && several->size() < 2)
    choice = several->empty() ? Choice() : Choice(*several->begin());
  if (choice == chosen_) return;
  collectEdits();
  chosen_ = std::move(choice);
  Q_EMIT chosenChanged();
}

const Annotation* Document::chosen() const {
  const auto* id = std::get_if<AnnotationId>(&chosen_);
  return id != nullptr ? find(*id) : nullptr;
}

std::set<AnnotationId> Document::allChosen() const {
  std::set<AnnotationId> ids;
  if (const auto* id = std::get_if<AnnotationId>(&chosen_)) ids = {*id};
  if (const auto* several = std::get_if<std::set<AnnotationId>>(&chosen_)) ids = *several;
  std::erase_if(ids, [this](AnnotationId id) { return find(id) == nullptr; });
  return ids;
}

const Group* Document::chosenGroup() const {
  const auto* id = std::get_if<GroupId>(&chosen_);
  return id != nullptr ? notes().groups.find(*id) : nullptr;
}

const SiteScan* Document::chosenScan() const {
  const auto* id = std::get_if<ScanId>(&chosen_);
  return id != nullptr ? site().find(*id) : nullptr;
}

const Waypoint* Document::chosenWaypoint() const {
  const auto* id = std::get_if<WaypointId>(&chosen_);
  return id != nullptr ? notes().waypoints.find(*id) : nullptr;
}

const annotations::ProjectMesh* Document::chosenMesh() const {
  const auto* id = std::get_if<annotations::MeshId>(&chosen_);
  return id != nullptr ? notes().meshes.find(*id) : nullptr;
}

void Document::edit(ProjectWorker::Task task) {
  ++editCount_;
  if (isReadOnly()) return;
  worker_->write([task = std::move(task), count = editCount_, written = editsWritten_](db::Project& project) {
    task(project);
    *written = count;
  });
}

void Document::announce(const Notes::Touched& touched) {
  if (touched.groupsOrTypes) {
    Q_EMIT notesReplaced();
  } else if (!touched.annotations.empty()) {
    Q_EMIT annotationsChanged(touched.annotations);
  }
  if (touched.graph) Q_EMIT graphChanged();
  if (touched.tours) Q_EMIT toursChanged();
  if (touched.results) Q_EMIT resultsChanged();
  if (touched.meshes) Q_EMIT meshesChanged();
  if (touched.measurements) Q_EMIT measurementsChanged();
  if (touched.views) Q_EMIT viewsChanged();
  const auto* one = std::get_if<AnnotationId>(&chosen_);
  const bool several = std::holds_alternative<std::set<AnnotationId>>(chosen_);
  if (touched.groupsOrTypes || (touched.meshes && std::holds_alternative<annotations::MeshId>(chosen_)) ||
      (touched.graph && std::holds_alternative<WaypointId>(chosen_)) ||
      (one != nullptr ? touched.annotations.contains(*one) : several && !touched.annotations.empty()))
    Q_EMIT chosenChanged();
}

SiteScan* Document::findScan(ScanId id) {
  return const_cast<SiteScan*>(contents_.site.find(id));
}

}  // namespace lucerna::app::gui
