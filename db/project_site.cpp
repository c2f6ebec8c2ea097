#include <set>

#include "db/project_json.h"
#include "db/project_state.h"

namespace lucerna::db {
namespace {

std::optional<Record> soleRecord(Session& session, Kind kind) {
  return session.read([&](const WorkingCopy& copy) { return copy.record({kind, soleId}); });
}

void putNextVersion(const Turn& turn, Record record) {
  if (const auto stored = turn.copy().record(record.key())) record.version = stored->version + 1;
  record.edit = turn.edit();
  turn.put({&record, 1});
}

}  // namespace

std::optional<World> Project::world() {
  const auto record = soleRecord(*state_->session, Kind::World);
  if (!record) return {};
  return worldOf(*record);
}

void Project::fixWorld(const World& world) {
  if (this->world()) return;
  state_->session->edit([&](const Turn& turn) {
    if (!turn.copy().record({Kind::World, soleId})) putNextVersion(turn, toRecord(world));
  });
}

std::optional<Viewpoint> Project::home() {
  const auto record = soleRecord(*state_->session, Kind::View);
  if (!record) return {};
  return viewOf(*record);
}

void Project::setHome(const Viewpoint& home) {
  state_->session->edit([&](const Turn& turn) { putNextVersion(turn, toRecord(home)); });
}

std::vector<ProjectScan> Project::scans() {
  std::vector<ProjectScan> found;
  std::set<std::string> newHosts;
  for (const Record& record :
       state_->session->read([](const WorkingCopy& copy) { return copy.records(Kind::Scan); })) {
    ProjectScan& scan = found.emplace_back(scanOf(record, folder()));
    std::error_code unreachable;
    scan.isStreamed = scan.url && !std::filesystem::exists(scan.folder / "octree.bin", unreachable);
    if (scan.isStreamed && !state_->consent().covers(scan.url->origin())) newHosts.insert(scan.url->origin());
  }
  if (!newHosts.empty()) throw NeedsConsent(folder(), {newHosts.begin(), newHosts.end()});
  return found;
}

void Project::save(const ProjectScan& scan) {
  state_->session->edit([&](const Turn& turn) {
    const auto stored = turn.copy().record({Kind::Scan, scan.id.uuid});
    putNextVersion(turn, stored ? toRecord(scan, folder(), *stored) : toRecord(scan, folder()));
  });
}

void Project::setScanUrl(ScanId scan, const std::string& url) {
  const auto address = url.empty() ? std::nullopt : std::optional(WebAddress::parse(url));
  if (address) state_->consent().give(address->origin());
  state_->session->edit([&](const Turn& turn) {
    const auto stored = turn.copy().record({Kind::Scan, scan.uuid});
    if (!stored) throw Error("'{}' no longer has that scan. Add it again.", folder().string());
    ProjectScan changed = scanOf(*stored, folder());
    changed.url = address;
    putNextVersion(turn, toRecord(changed, folder(), *stored));
  });
}

void Project::remove(ScanId scan) {
  state_->session->edit([&](const Turn& turn) { turn.remove(Kind::Scan, {&scan.uuid, 1}); });
}

}  // namespace lucerna::db
