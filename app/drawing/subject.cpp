#include "app/drawing/subject.h"

#include "core/error.h"
#include "core/selection_bytes.h"

namespace lucerna::app::drawing {

void Subject::add(const annotations::Annotation& note, Colour colour, annotations::Blobs& blobs) {
  const auto priority = static_cast<int>(note.priority);
  labels.push_back({note.title, site.world.toScene(note.position), colour, priority});
  if (!note.region) return;
  const std::string bytes = blobs.read(*note.region);
  regions.push_back(
      {selectionFromBytes(std::as_bytes(std::span(bytes))), colour, render::Emphasis::Inactive, priority});
}

void Subject::addVisible(std::span<const annotations::Annotation> notes,
                         std::span<const annotations::Group> groups, annotations::Blobs& blobs,
                         Progress& progress) {
  progress.begin("Reading regions", notes.size());
  for (const annotations::Annotation& note : notes) {
    const annotations::Group* group = groupAmong(groups, note);
    if (isVisibleIn(group, note)) add(note, colourIn(group, note), blobs);
    progress.advance();
  }
}

void Subject::requirePoints() const {
  site.requireOpen();
  if (site.mainBounds().isEmpty())
    throw Error("There is no visible scan to draw. Add one to the project, or show one.");
}

const annotations::Group* groupAmong(std::span<const annotations::Group> groups,
                                     const annotations::Annotation& note) {
  const auto found = std::ranges::find(groups, note.group, &annotations::Group::id);
  return found != groups.end() ? &*found : nullptr;
}

}  // namespace lucerna::app::drawing
