#pragma once

#include "annotations/annotation.h"
#include "annotations/guidance/network.h"

namespace lucerna::annotations {

/// An annotation that signs may point to, with the waypoint that it is linked to.
struct Destination {
  AnnotationId id;
  Priority priority;
  Network::Node node;
};

/// What lies along one way from a crossing.
struct Sign {
  struct Entry {
    AnnotationId id;
    double metres;  ///< Along the graph.

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  Network::Node way;  ///< The crossing's neighbour.
  std::vector<Entry> entries;
};

/// A sign for each way, after section 4.7 of Tragust's thesis. It lists what the shortest paths through that
/// way lead to: the nearest of each priority, from the highest, and then the nearest of the others, up to
/// `room`.
[[nodiscard]] std::vector<Sign> signsAt(const Network& network, Network::Node crossing,
                                        std::span<const Destination> destinations, std::size_t room);

}  // namespace lucerna::annotations
