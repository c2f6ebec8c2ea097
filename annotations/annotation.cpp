#include "annotations/annotation.h"

#include <algorithm>

#include "annotations/kept_result.h"
#include "annotations/project_mesh.h"
#include "core/error.h"

namespace lucerna::annotations {
namespace {

void checkLength(const std::string& name, std::string_view what) {
  if (name.size() > maxTitleBytes)
    throw Error("{} is longer than {} bytes. Shorten it.", what, maxTitleBytes);
}

void checkStyles(const Annotation& annotation) {
  const std::string& text = annotation.text;
  const auto isBetweenCharacters = [&](std::size_t at) {
    return at == text.size() || (at < text.size() && (text[at] & 0xc0) != 0x80);
  };
  std::uint32_t end = 0;
  for (const TextStyle& style : annotation.styles) {
    if (style.begin < end || style.end <= style.begin || !isBetweenCharacters(style.begin) ||
        !isBetweenCharacters(style.end)) {
      throw Error("The styles of '{}' do not fit its text. Remove them.", annotation.title);
    }
    end = style.end;
  }
}

std::size_t captionBytes(const Annotation& annotation) {
  std::size_t bytes = 0;
  for (const TextStyle& style : annotation.styles) bytes += style.link.size();
  for (const Field& field : annotation.fields) bytes += field.name.size() + field.value.size();
  for (const Attachment& one : annotation.attachments) {
    bytes += one.title.size() + one.description.size() + one.category.size() + one.source.size() +
             one.mediaType.size();
  }
  return bytes;
}

}  // namespace

void checkName(const std::string& name, std::string_view what) {
  if (name.find_first_not_of(" \t\r\n") == std::string::npos)
    throw Error("{} is blank. Give it a name.", what);
  checkLength(name, what);
}

void check(const Annotation& annotation) {
  checkName(annotation.title, "An annotation's title");
  checkLength(annotation.type, "An annotation's type");
  for (const Stamp* stamp : {&annotation.created, &annotation.modified})
    checkLength(stamp->author, "An author's name");
  if (annotation.text.size() > maxTextBytes) {
    throw Error("The text of '{}' is longer than {} bytes. Shorten it.", annotation.title, maxTextBytes);
  }
  if (annotation.fields.size() > maxFields || annotation.attachments.size() > maxAttachments ||
      captionBytes(annotation) > maxTextBytes) {
    throw Error("'{}' has more than {} fields or {} attachments, or more than {} bytes in them. Split it.",
                annotation.title, maxFields, maxAttachments, maxTextBytes);
  }
  if (!annotation.position.allFinite()) {
    throw Error("The position of '{}' is not finite. Give three numbers.", annotation.title);
  }
  if (annotation.priority < Priority::Low || annotation.priority > Priority::High) {
    throw Error("The priority of '{}' is not 1, 2 or 3. Choose one of those.", annotation.title);
  }
  checkStyles(annotation);
}

void check(const Group& group) {
  checkName(group.name, "A group's name");
}

void check(const KeptResult& result) {
  checkName(result.name, "A result's name");
  const auto isPlaced = [](const MeasuredScan& scan) {
    return scan.placement.size() == 12 &&
           std::ranges::all_of(scan.placement, [](double number) { return std::isfinite(number); });
  };
  if (!result.report || !std::ranges::all_of(result.scans, isPlaced))
    throw Error("The result '{}' is incomplete. Run its tool again.", result.name);
}

void check(const ProjectMesh& mesh) {
  checkName(mesh.name, "A mesh's name");
  if (!mesh.mesh || !mesh.position.allFinite() || !mesh.turnDegrees.allFinite() ||
      !(mesh.metresPerUnit > 0 && mesh.metresPerUnit <= 1e6))
    throw Error("The mesh '{}' has no triangles, or no proper place or scale. Add it again.", mesh.name);
}

void check(const Type& type) {
  checkName(type.name, "A type's name");
  checkLength(type.icon, "An icon's name");
}

}  // namespace lucerna::annotations
