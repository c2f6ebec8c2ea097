#pragma once

#include "annotations/tour.h"
#include "app/guidance.h"

namespace lucerna::app {

using annotations::Stop;
using annotations::Tour;

[[nodiscard]] cloud::Camera cameraOf(const Stop& stop, const World& world);

/// How long a tour stays to let a text of this many bytes be read.
[[nodiscard]] double readingSeconds(std::size_t textBytes);
/// How long the ways between the stops take.
[[nodiscard]] double travellingSeconds(const Tour& tour, const Guidance& guidance, const World& world);

/// Whether a visitor cannot be walked there from the graph's main part, and would be put there with a cut.
[[nodiscard]] bool isOutOfReach(const Stop& stop, const Guidance& guidance, const World& world);

/// With its stops in the order that makes the shortest walk from the first. Those out of reach come last.
[[nodiscard]] Tour inShortestOrder(Tour tour, const Guidance& guidance, const World& world);

}  // namespace lucerna::app
