#pragma once

#include "annotations/named_view.h"

namespace lucerna::annotations {

using TourId = Id<struct TourKind>;
using StopId = Id<struct StopKind>;

inline constexpr std::size_t maxStops = 1'000;

/// A place where a tour halts.
struct Stop {
  StopId id = StopId::random();
  std::string title;
  std::string text;
  Vector eye = Vector::Zero();  ///< Like `target`, in world coordinates.
  Vector target = Vector::UnitY();
  std::optional<AnnotationId> annotation;  ///< Lights up there.
  std::optional<ViewId> view;         ///< Gives the clipping, the light and what shows, unless it is gone.
  std::vector<GroupId> hiddenGroups;  ///< All others show, so a new group does too.

  friend bool operator==(const Stop&, const Stop&) = default;
};

struct Tour {
  TourId id = TourId::random();
  std::string title;
  std::optional<ContentHash> picture;
  std::vector<Stop> stops;

  friend bool operator==(const Tour&, const Tour&) = default;
};

/// Throws Error if its title is blank, something is over its limit, or a camera is not finite.
void check(const Tour& tour);

}  // namespace lucerna::annotations
