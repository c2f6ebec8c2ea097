#include "annotations/annotation.h"

#include "core/error.h"

namespace lucerna::annotations {

void check(const Annotation& annotation) {
  if (annotation.title.find_first_not_of(" \t\r\n") == std::string::npos) {
    throw Error("An annotation has a blank title. Give it a name.");
  }
  if (annotation.title.size() > maxTitleBytes) {
    throw Error("An annotation's title is longer than {} bytes. Move the rest to its text.", maxTitleBytes);
  }
  if (annotation.text.size() > maxTextBytes) {
    throw Error("The text of '{}' is longer than {} bytes. Shorten it.", annotation.title, maxTextBytes);
  }
  if (!annotation.position.allFinite()) {
    throw Error("The position of '{}' is not finite. Give three numbers.", annotation.title);
  }
}

}  // namespace lucerna::annotations
