#include "app/exchange/merger.h"

#include <nlohmann/json.hpp>

#include <QUuid>

#include "annotations/grouping.h"
#include "annotations/json.h"
#include "app/author.h"

namespace lucerna::app {
namespace {

using annotations::Annotation;

constexpr std::chrono::sys_seconds noTime{};
/// After the author of a change that came from a file without times. It is no edit made here.
constexpr std::string_view byImport = " (import)";

bool hasBeenEdited(const Annotation& note) {
  return note.modified != note.created && !note.modified.author.ends_with(byImport);
}

bool saysTheSame(Annotation one, const Annotation& other) {
  one.modified = other.modified;
  return one == other;
}

/// Whether `theirs` is `ours` with nothing but additions.
bool onlyAdds(const Annotation& ours, Annotation theirs) {
  const auto dropAdditions = [](auto& more, const auto& fewer) {
    std::erase_if(more, [&](const auto& item) { return std::ranges::count(fewer, item) == 0; });
  };
  dropAdditions(theirs.fields, ours.fields);
  dropAdditions(theirs.attachments, ours.attachments);
  if (theirs.text.starts_with(ours.text)) {
    theirs.text = ours.text;
    dropAdditions(theirs.styles, ours.styles);
  }
  if (!ours.region) theirs.region.reset();
  return saysTheSame(std::move(theirs), ours);
}

Annotation otherVersionOf(Annotation note) {
  constexpr std::string_view mark = " (other version)";
  note.id = AnnotationId::random();
  note.version = 0;
  if (note.title.size() + mark.size() <= annotations::maxTitleBytes) note.title += mark;
  return note;
}

void complete(annotations::Stamp& stamp, const annotations::Stamp& otherwise) {
  if (stamp.author.empty()) stamp.author = otherwise.author;
  if (stamp.time == noTime) stamp.time = otherwise.time;
}

}  // namespace

void inContext(const std::function<std::string()>& place, const std::function<void()>& work) {
  try {
    work();
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& error) {
    throw Error("{}: {}", place(), error.what());
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();
    throw Error("{}: {:.200}. Correct it, or export the file again.", place(),
                cause.substr(cause.find(' ') + 1));
  }
}

Uuid uuidNamed(const std::string& name) {
  static const QUuid space("7b99505e-40d5-426b-bd22-51991f51d8a3");
  return Uuid::parse(QUuid::createUuidV5(space, QByteArray::fromStdString(name))
                         .toString(QUuid::WithoutBraces)
                         .toStdString());
}

Merger::Merger(const Holdings& here) : here_(here), now_(stampNow()) {
  for (const Annotation& note : here.notes.annotations) {
    ours_.emplace(note.id, &note);
    oursByKey_[keyOf(note.title, note.position)].push_back(note.id);
  }
  for (const annotations::Group& group : here.notes.groups) {
    groupsByName_.emplace(group.name, group.id);
    groups_.insert(group.id);
  }
}

const Annotation* Merger::find(AnnotationId id) const {
  const auto found = ours_.find(id);
  return found != ours_.end() ? found->second : nullptr;
}

Annotation Merger::start(AnnotationId id) const {
  const Annotation* ours = find(id);
  Annotation note = ours != nullptr ? *ours : Annotation{.id = id, .position = here_.middle};
  note.created = note.modified = {};
  return note;
}

std::string Merger::keyOf(const std::string& title, const Vector& position) const {
  return here_.world.text({position.x(), position.y(), 0}) + " " + title;
}

AnnotationId Merger::identify(const std::string& title, const Vector& position) {
  const std::string key = keyOf(title, position);
  const std::size_t earlier = keysSeen_[key]++;
  const AnnotationId made{uuidNamed(fmt::format("{} {}", earlier, key))};
  const auto alike = oursByKey_.find(key);
  if (find(made) != nullptr || alike == oursByKey_.end() || earlier >= alike->second.size()) return made;
  return taken_.contains(alike->second[earlier]) ? made : alike->second[earlier];
}

annotations::GroupId Merger::adopt(const annotations::Group& group) {
  if (groups_.contains(group.id)) return group.id;
  const bool isAddedNamesake =
      groupsByName_.contains(group.name) &&
      std::ranges::count(here_.notes.groups, group.name, &annotations::Group::name) == 0;
  const auto [named, isNew] = groupsByName_.emplace(group.name, group.id);
  if (!isNew && !isAddedNamesake) return named->second;
  std::ignore = toJson(group);
  groups_.insert(group.id);
  import_.changes.groups.push_back({{}, group});
  return group.id;
}

annotations::GroupId Merger::groupNamed(const std::string& name) {
  if (const auto found = groupsByName_.find(name); found != groupsByName_.end()) return found->second;
  return adopt({{uuidNamed("group " + name)}, name, annotations::distinctColour(groups_.size())});
}

void Merger::adopt(const annotations::Type& type) {
  const auto isLike = [&](const annotations::Type& ours) {
    return ours.id == type.id || ours.name == type.name;
  };
  if (std::ranges::none_of(here_.notes.types, isLike)) import_.changes.types.push_back({{}, type});
}

void Merger::take(Annotation theirs, Stamps stamps) {
  if (!taken_.insert(theirs.id).second)
    throw Error("Its id is that of an earlier one. Remove the id to make it a new annotation.");
  if (taken_.size() > maxImportedAnnotations)
    throw Error("There are more than {} annotations. Split the file.", maxImportedAnnotations);
  std::ignore = toJson(theirs);  // Throws for what could not be stored.
  if (const Annotation* ours = find(theirs.id)) return update(*ours, std::move(theirs));
  if (stamps == Stamps::Complete) {
    complete(theirs.created, theirs.modified);
    complete(theirs.created, now_);
    complete(theirs.modified, theirs.created);
  }
  import_.changes.annotations.push_back({{}, std::move(theirs)});
  ++import_.added;
}

void Merger::update(const Annotation& ours, Annotation theirs) {
  complete(theirs.created, ours.created);
  theirs.version = ours.version;
  theirs.visible = ours.visible;  // Hiding leaves no stamp, so the file cannot be known to be newer.
  if (saysTheSame(theirs, ours)) {
    ++import_.unchanged;
    return;
  }
  const bool isDated = theirs.modified.time != noTime;
  if (isDated ? theirs.modified.time < ours.modified.time : hasBeenEdited(ours)) {
    ++import_.kept;
    return notice("Left alone, because edited here since", ours.title);
  }
  if (theirs.modified.time <= ours.modified.time) {  // The file itself has been edited.
    theirs.modified = {now_.author, std::max(now_.time, ours.modified.time + std::chrono::seconds(1))};
    if (!isDated) theirs.modified.author += byImport;
  } else if (hasBeenEdited(ours) && !onlyAdds(ours, theirs)) {
    // Nothing tells whether the file's author has seen our edit.
    import_.changes.annotations.push_back({{}, otherVersionOf(ours)});
    notice("Edited on both sides, so the earlier one is kept too, as \"(other version)\"", ours.title);
  }
  import_.changes.annotations.push_back({ours, std::move(theirs)});
  ++import_.updated;
}

void Merger::notice(const std::string& what, const std::string& title) {
  ++tallies_.try_emplace(what, Tally{title}).first->second.count;
}

Import Merger::finish() && {
  for (const auto& [what, tally] : tallies_) {
    notice(fmt::format("{}: '{:.60}'{}.", what, tally.firstTitle,
                       tally.count > 1 ? fmt::format(" and {} more", tally.count - 1) : ""));
  }
  return std::move(import_);
}

}  // namespace lucerna::app
