#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "annotations/content_hash.h"
#include "core/id.h"

namespace lucerna::annotations {

using AttachmentId = Id<struct AttachmentKind>;

/// A file or a web link that belongs to an annotation.
struct Attachment {
  AttachmentId id = AttachmentId::random();
  std::string title;
  std::string description;
  std::string category;
  std::optional<ContentHash> file;  ///< None for a link.
  std::string source;               ///< The file's name as it was, which is no safe path; or the link's URL.
  std::string mediaType;            ///< Of a file, such as "image/jpeg".
  std::uint64_t bytes = 0;
  std::optional<ContentHash> words;  ///< A PDF's text in UTF-8, for searches.

  [[nodiscard]] bool isImage() const { return file && mediaType.starts_with("image/"); }
  [[nodiscard]] bool isPdf() const { return file && mediaType == "application/pdf"; }

  friend bool operator==(const Attachment&, const Attachment&) = default;
};

}  // namespace lucerna::annotations
