#include "db/project.h"

#include <unistd.h>

#include <functional>
#include <mutex>

#include "core/file.h"
#include "core/pending_path.h"
#include "core/selection_bytes.h"
#include "db/folder_sync.h"
#include "db/folder_writer.h"
#include "db/project_draft.h"
#include "db/project_json.h"

namespace lucerna::db {
namespace fs = std::filesystem;

namespace {

using annotations::ContentHash;

class StoredBlobs final : public annotations::Blobs {
public:
  StoredBlobs(ProjectFolder folder, const Uuid& copy) : folder_(std::move(folder)), link_(server_, copy) {}

  ContentHash store(std::span<const std::byte> bytes) override {
    const std::scoped_lock lock(mutex_);
    ContentHash hash = ContentHash::of(bytes);
    link_.use([&](const WorkingCopy& copy) { copy.putBlob(hash, bytes); });
    return hash;
  }
  ContentHash storeFile(const fs::path& file, Progress&) override {
    return store(bytesOf(File(file, File::Mode::Read).text()));
  }
  std::string read(const ContentHash& hash) override {
    const std::scoped_lock lock(mutex_);
    auto bytes = link_.use([&](const WorkingCopy& copy) { return copy.blob(hash); });
    return bytes ? *bytes : folder_.readBlob(hash);
  }
  void copyTo(const ContentHash& hash, const fs::path& file, Progress&) override {
    PendingPath pending(file, PendingPath::IfExists::Replace);
    File(pending.path(), File::Mode::Create).write(0, bytesOf(read(hash)));
    pending.commit();
  }

private:
  std::mutex mutex_;
  ProjectFolder folder_;
  PrivateServer server_;
  CopyLink link_;
};

template <class Value>
void addUpdate(Updates<Value>& updates, const Record& record, bool removed) {
  if (record.kind != kindOf<Value>) return;
  if (removed)
    updates.removed.push_back({record.id});
  else
    updates.changed.push_back(valueOf<Value>(record));
}

}  // namespace

struct Project::State {
  State(ProjectFolder projectFolder, std::unique_ptr<PrivateServer> lease, Connection connection,
        const Uuid& copy)
      : folder(std::move(projectFolder)),
        server(std::move(lease)),
        link(*server, copy, std::move(connection)),
        writer(*server, copy),
        blobs(std::make_shared<StoredBlobs>(folder, copy)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  ~State() {
    try {
      writer.write(link);
    } catch (const std::exception&) {
      return;  // The database keeps the edits, and writes them when the project is next opened.
    }
  }

  /// Commits what `change` does with the working copy and the Edit that it is given.
  template <class Change>
  void edit(const Change& change) {
    if (readOnly)
      throw Error("Cannot change '{}': its folder is read-only. Work on a copy.", folder.path().string());
    edited = true;
    link.use([&](const WorkingCopy& copy) {
      Transaction transaction(copy.connection());
      change(copy, copy.beginEdit());
      transaction.commit();
    });
    writer.schedule();
  }

  /// Returns the record's new version.
  std::int64_t save(Record record, std::int64_t lastVersion = 0) {
    edit([&](const WorkingCopy& copy, const Edit& edit) {
      const std::optional<Record> stored = copy.record(record.key());
      const auto own = ownEdits.find(record.key());
      const bool isNews = stored && record.kind == Kind::Annotation && stored->version != lastVersion &&
                          (own == ownEdits.end() || own->second != stored->edit);
      if (isNews && stored->body != record.body) {
        Record other = asOtherVersion(*stored);
        other.edit = edit;
        copy.put(other);
      }
      record.version = (stored ? stored->version : lastVersion) + 1;
      record.edit = edit;
      copy.put(record);
    });
    ownEdits[record.key()] = record.edit;
    return record.version;
  }

  void remove(const Record::Key& key) {
    edit([&](const WorkingCopy& copy, const Edit&) { copy.remove(key); });
  }

  template <class Value = Annotation, class Query>
  std::vector<Value> annotations(const Query& query) {
    std::vector<Value> found;
    for (const Record& record : link.use(query)) found.push_back(valueOf<Value>(record));
    return found;
  }

  template <class Value>
  void apply(const WorkingCopy& copy, const Edit& edit,
             const std::vector<annotations::Change<Value>>& changes) {
    for (const auto& change : changes) {
      const Record::Key key{kindOf<Value>, change.id().uuid};
      const std::optional<Record> stored = copy.record(key);
      const auto outcome = applied(change, stored ? std::optional(valueOf<Value>(*stored)) : std::nullopt);
      if (!outcome.value) {
        copy.remove(key);
        continue;
      }
      Record record = toRecord(*outcome.value);
      if (stored && stored->body == record.body) continue;
      record.version = stored ? stored->version + 1 : 1;
      record.edit = edit;
      copy.put(record);
      if (!outcome.conflict) continue;
      Record other = asOtherVersion(*stored);
      other.edit = edit;
      copy.put(other);
    }
  }

  bool readOnly = false;
  bool edited = false;
  Contents seen;
  ProjectFolder folder;
  std::unique_ptr<PrivateServer> server;
  CopyLink link;
  FolderWriter writer;
  std::shared_ptr<annotations::Blobs> blobs;
  /// The last that this object made to each record. A caller may save again before it knows that version.
  std::map<Record::Key, Edit> ownEdits;
};

bool Project::isFolder(const fs::path& path) {
  return ProjectFolder(path).exists();
}

Project Project::create(const fs::path& folder) {
  ProjectDraft(folder).commit({});
  return open(folder);
}

Project Project::open(const fs::path& folder) {
  const std::string text = ProjectFolder(folder).readFile();
  ProjectFolder canonical(fs::canonical(folder));
  const Contents file = contentsOf(text, canonical.file());

  auto server = std::make_unique<PrivateServer>();
  Connection connection = server->connect();
  const Uuid copy = workingCopyFor(connection, canonical, file, ContentHash::of(bytesOf(text)));
  auto state = std::make_unique<State>(std::move(canonical), std::move(server), std::move(connection), copy);
  state->link.use(readFolder);
  state->readOnly = ::access(folder.c_str(), W_OK) != 0;
  state->seen = state->link.use(std::mem_fn(&WorkingCopy::contents));
  if (state->link.use(std::mem_fn(&WorkingCopy::state)).unsaved()) state->writer.schedule();
  return Project(std::move(state));
}

Project::Project(std::unique_ptr<State> state) : state_(std::move(state)) {}
Project::Project(Project&& other) noexcept = default;
Project& Project::operator=(Project&& other) noexcept = default;
Project::~Project() = default;

const fs::path& Project::folder() const {
  return state_->folder.path();
}

std::optional<World> Project::world() {
  const auto record =
      state_->link.use([](const WorkingCopy& copy) { return copy.record({Kind::World, soleId}); });
  if (!record) return {};
  return worldOf(*record);
}

void Project::fixWorld(const World& world) {
  if (!this->world()) state_->save(toRecord(world));
}

std::optional<Viewpoint> Project::home() {
  const auto record =
      state_->link.use([](const WorkingCopy& copy) { return copy.record({Kind::View, soleId}); });
  if (!record) return {};
  return viewOf(*record);
}

void Project::setHome(const Viewpoint& home) {
  state_->save(toRecord(home));
}

std::vector<ProjectScan> Project::scans() {
  std::vector<ProjectScan> found;
  for (const Record& record :
       state_->link.use([](const WorkingCopy& copy) { return copy.records(Kind::Scan); })) {
    found.push_back(scanOf(record, folder()));
  }
  return found;
}

void Project::save(const ProjectScan& scan) {
  state_->save(toRecord(scan, folder()));
}

void Project::remove(ScanId scan) {
  state_->remove({Kind::Scan, scan.uuid});
}

std::vector<Project::Annotation> Project::annotations() {
  return state_->annotations([](const WorkingCopy& copy) { return copy.records(Kind::Annotation); });
}

std::vector<Project::Annotation> Project::search(const std::string& words) {
  return state_->annotations([&](const WorkingCopy& copy) { return copy.matching(words); });
}

Project::Annotation Project::annotationTitled(const std::string& title) {
  std::vector<Annotation> found =
      state_->annotations([&](const WorkingCopy& copy) { return copy.titled(title); });
  if (found.empty()) {
    throw Error("'{}' has no annotation titled '{}'. 'lucerna annotations' lists them.", folder().string(),
                title);
  }
  if (found.size() > 1) {
    throw Error("'{}' has {} annotations titled '{}'. Rename one, or give its id instead: the first has {}.",
                folder().string(), found.size(), title, found.front().id.text());
  }
  return std::move(found.front());
}

Project::Annotation Project::save(Annotation annotation) {
  const auto& region = annotation.region;
  if (region && !state_->folder.hasBlob(*region) &&
      !state_->link.use([&](const WorkingCopy& copy) { return copy.hasBlob(*region); })) {
    throw Error("Cannot save '{}': its region is not in '{}'. Paint it again.", annotation.title,
                folder().string());
  }
  annotation.version = state_->save(toRecord(annotation), annotation.version);
  return annotation;
}

void Project::remove(AnnotationId annotation) {
  state_->remove({Kind::Annotation, annotation.uuid});
}

Project::ContentHash Project::storeRegion(const Selection& region) {
  const std::vector<std::byte> bytes = toBytes(region);
  ContentHash hash = ContentHash::of(bytes);
  state_->link.use([&](const WorkingCopy& copy) { copy.putBlob(hash, bytes); });
  return hash;
}

Selection Project::region(const ContentHash& hash) {
  std::optional<std::string> bytes =
      state_->link.use([&](const WorkingCopy& copy) { return copy.blob(hash); });
  if (!bytes) bytes = state_->folder.readBlob(hash);
  return selectionFromBytes(bytesOf(*bytes));
}

News Project::news() {
  News news;
  const bool edited = std::exchange(state_->edited, false);
  if (!state_->link.changedElsewhere() && !edited) return news;
  Contents now = state_->link.use(std::mem_fn(&WorkingCopy::contents));
  const auto add = [&](const Record& record, bool removed) {
    news.siteChanged = news.siteChanged || record.kind < Kind::Type;
    addUpdate(news.types, record, removed);
    addUpdate(news.groups, record, removed);
    addUpdate(news.annotations, record, removed);
  };
  auto stale = state_->seen.byKey();
  for (const Record& record : now.records) {
    const auto old = stale.extract(record.key());
    if (old.empty() || *old.mapped() != record) add(record, false);
    if (!old.empty() || record.kind != Kind::Annotation) continue;
    const std::string& title = news.annotations.changed.back().title;
    if (title.ends_with(" (other version)")) news.conflicts.push_back(title.substr(0, title.rfind(" (")));
  }
  for (const auto& [key, record] : stale) add(*record, true);
  state_->seen = std::move(now);
  return news;
}

std::vector<annotations::Group> Project::groups() {
  return state_->annotations<annotations::Group>(
      [](const WorkingCopy& copy) { return copy.records(Kind::Group); });
}

std::vector<annotations::Type> Project::types() {
  return state_->annotations<annotations::Type>(
      [](const WorkingCopy& copy) { return copy.records(Kind::Type); });
}

std::size_t Project::annotationCount() {
  return annotations().size();
}

void Project::apply(const annotations::Changes& changes) {
  state_->edit([&](const WorkingCopy& copy, const Edit& edit) {
    state_->apply(copy, edit, changes.types);
    state_->apply(copy, edit, changes.groups);
    state_->apply(copy, edit, changes.annotations);
  });
}

std::vector<AnnotationId> Project::searchIds(const std::string& words, std::size_t limit) {
  std::vector<AnnotationId> ids;
  for (const Annotation& annotation : search(words)) {
    if (ids.size() < limit) ids.push_back(annotation.id);
  }
  return ids;
}

std::shared_ptr<annotations::Blobs> Project::blobs() const {
  return state_->blobs;
}

bool Project::isReadOnly() const {
  return state_->readOnly;
}

std::optional<std::string> Project::server() const {
  return {};
}

void Project::moveToServer(const std::string&, Progress&) {
  throw Error("Moving to a server is not written yet.");
}

void Project::agreeToHosts(const fs::path&) {
  throw Error("Agreeing to hosts is not written yet.");
}

void Project::flush() {
  state_->writer.write(state_->link);
}

std::optional<std::string> Project::folderFailure() const {
  return state_->writer.failure();
}

}  // namespace lucerna::db
