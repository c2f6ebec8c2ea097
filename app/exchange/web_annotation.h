#pragma once

#include "app/exchange/json_stream.h"

// One annotation in the terms of the W3C Web Annotation Data Model, which any tool can read.
namespace lucerna::app {

/// The key of what the model has no term for. It is a JSON literal, so its own keys mean nothing to JSON-LD.
inline constexpr const char* extensionKey = "lucerna";
inline constexpr int extensionFormat = 1;

/// `source` is the IRI of the scene that it lies in.
[[nodiscard]] Json toWebAnnotation(const annotations::Annotation& note, const std::string& source);

/// What the model's own terms say, whoever wrote them.
struct PlainAnnotation {
  explicit PlainAnnotation(const Json& item);

  /// Sets what it has, and leaves the rest.
  void layOver(annotations::Annotation& other) const;

  /// Its id is made from the item's. Its title is empty without a label, and its position is unset.
  annotations::Annotation note;
  std::optional<Vector> position;
};

}  // namespace lucerna::app
