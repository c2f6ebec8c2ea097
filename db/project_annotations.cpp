#include <algorithm>
#include <limits>

#include "db/applying.h"
#include "db/project_json.h"
#include "db/project_state.h"
#include "db/search.h"

namespace lucerna::db {
namespace {

template <class Value>
std::vector<Value> allOf(Session& session) {
  return session.read([](const WorkingCopy& copy) { return copy.values<Value>(); });
}

std::optional<Project::Annotation> storedAs(Session& session, const Uuid& id) {
  const auto record =
      session.read([&](const WorkingCopy& copy) { return copy.record({Kind::Annotation, id}); });
  if (!record) return {};
  return valueOf<Project::Annotation>(*record);
}

std::optional<Uuid> asId(const std::string& text) {
  try {
    return Uuid::parse(text);
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

std::vector<Project::Annotation> Project::annotations() {
  return allOf<Annotation>(*state_->session);
}

std::vector<annotations::Group> Project::groups() {
  return allOf<annotations::Group>(*state_->session);
}

std::vector<annotations::Type> Project::types() {
  return allOf<annotations::Type>(*state_->session);
}

std::vector<annotations::Waypoint> Project::waypoints() {
  return allOf<annotations::Waypoint>(*state_->session);
}

std::vector<annotations::Tour> Project::tours() {
  return allOf<annotations::Tour>(*state_->session);
}

std::vector<annotations::KeptResult> Project::results() {
  return allOf<annotations::KeptResult>(*state_->session);
}

std::vector<annotations::ProjectMesh> Project::meshes() {
  return allOf<annotations::ProjectMesh>(*state_->session);
}

std::vector<annotations::NamedView> Project::views() {
  return allOf<annotations::NamedView>(*state_->session);
}

std::vector<annotations::Measurement> Project::measurements() {
  return allOf<annotations::Measurement>(*state_->session);
}

std::size_t Project::annotationCount() {
  return state_->session->read([](const WorkingCopy& copy) {
    return copy.connection().run("records.count", {copy.id(), nameOf(Kind::Annotation)}).integer(0, 0);
  });
}

void Project::apply(const annotations::Changes& changes) {
  if (changes.empty()) return;
  Session& session = *state_->session;
  const auto change = [&](const Turn& turn) {
    if (applyChanges(turn, changes)) session.sweepOnClosing();
  };
  session.edit(change, [&](const WorkingCopy& copy) { provideBlobs(copy, changes); });
}

std::vector<AnnotationId> Project::searchIds(const std::string& words, std::size_t limit) {
  std::vector<AnnotationId> ids;
  for (const Uuid& id :
       state_->session->read([&](const WorkingCopy& copy) { return db::search(copy, words, limit); }))
    ids.push_back({id});
  return ids;
}

std::vector<Project::Annotation> Project::search(const std::string& words) {
  const std::vector<Record> records = state_->session->read([&](const WorkingCopy& copy) {
    return copy.recordsWith(Kind::Annotation,
                            db::search(copy, words, std::numeric_limits<std::size_t>::max()));
  });
  std::vector<Annotation> found;
  found.reserve(records.size());
  for (const Record& record : records) found.push_back(valueOf<Annotation>(record));
  return found;
}

Project::Annotation Project::annotationTitled(const std::string& title) {
  if (const auto id = asId(title)) {
    if (auto found = storedAs(*state_->session, *id)) return std::move(*found);
  }
  const std::vector<Record> found =
      state_->session->read([&](const WorkingCopy& copy) { return copy.titled(title); });
  if (found.empty()) {
    throw Error("'{}' has no annotation titled '{}'. 'lucerna annotations' lists them.", folder().string(),
                title);
  }
  if (found.size() > 1) {
    throw Error("'{}' has {} annotations titled '{}'. Rename one, or give its id instead: the first has {}.",
                folder().string(), found.size(), title, found.front().id.text());
  }
  return valueOf<Annotation>(found.front());
}

}  // namespace lucerna::db
