#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "annotations/attachment.h"
#include "annotations/group.h"
#include "annotations/text_style.h"
#include "annotations/type.h"
#include "core/geometry.h"

namespace lucerna::annotations {

/// For a title, and for any other name.
inline constexpr std::size_t maxTitleBytes = 1'000;
/// For the text, and for all fields and captions together.
inline constexpr std::size_t maxTextBytes = 250'000;
inline constexpr std::size_t maxFields = 1'000;
inline constexpr std::size_t maxAttachments = 1'000;

/// From how far away a label shows. `High` is always visible.
enum class Priority : std::uint8_t { Low = 1, Medium = 2, High = 3 };

/// Such as a find number or a period.
struct Field {
  std::string name;
  std::string value;

  friend bool operator==(const Field&, const Field&) = default;
};

/// Who did something, and when.
struct Stamp {
  std::string author;
  std::chrono::sys_seconds time;

  friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// A note on a place. Its region and files are named and not held, so that a list of any length is cheap.
struct Annotation {
  AnnotationId id = AnnotationId::random();
  std::string title;
  std::string text;                  ///< Plain; `styles` make it rich.
  Vector position = Vector::Zero();  ///< In world coordinates.
  Colour colour{255, 176, 46};
  bool visible = true;
  std::optional<ContentHash> region;
  std::vector<TextStyle> styles;
  std::string type;  ///< Any name, or none. A Type of that name gives it its icon.
  Priority priority = Priority::Medium;
  bool published = true;         ///< Or else a draft, which visitors do not see.
  std::optional<GroupId> group;  ///< One that does not exist is none.
  bool keepsColour = false;      ///< Even in a group.
  std::vector<Field> fields;
  std::vector<Attachment> attachments;
  std::optional<AttachmentId> billboard;  ///< An image that shows in the scene in place of the icon.
  Stamp created;
  Stamp modified;
  std::int64_t version = 0;  ///< Rises with each save; 0 before the first.

  friend bool operator==(const Annotation&, const Annotation&) = default;
};

/// These throw Error if a name is blank, something is over its limit, the position is not finite, or the
/// styles do not fit the text.
void check(const Annotation& annotation);
void check(const Group& group);
void check(const Type& type);

/// `group` is the annotation's, or null.
[[nodiscard]] inline Colour colourIn(const Group* group, const Annotation& annotation) {
  return group != nullptr && !annotation.keepsColour ? group->colour : annotation.colour;
}
[[nodiscard]] inline bool isVisibleIn(const Group* group, const Annotation& annotation) {
  return annotation.visible && (group == nullptr || group->visible);
}

/// Throws Error, which starts with `what`, if the name is blank or too long.
void checkName(const std::string& name, std::string_view what);

}  // namespace lucerna::annotations
