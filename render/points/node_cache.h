#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <unordered_map>
#include <utility>

#include "cloud/view/level_of_detail.h"
#include "cloud/view/node_loader.h"
#include "render/points/point_pool.h"

namespace lucerna::render {

/// A node whose points are in the pool.
struct ResidentNode {
  cloud::NodeIndex index = 0;
  std::vector<cuda::Page> pages;
  StoredBox bounds;
  std::array<float, 8> density{};
  std::shared_ptr<const cloud::Colouring> colouring;
  /// Where its marks are out of date. All of it, to begin with.
  StoredBox unmarked;
  /// If it could not be read, when to ask for it again. A web server may be back by then.
  std::optional<std::chrono::steady_clock::time_point> retryAt;
  std::uint64_t lastChosen = 0;  ///< A count of calls to NodeCache::fetch.
  std::uint64_t lastDrawn = 0;   ///< For whoever lays out frames.
};

/// Keeps the chosen nodes in the pool: has the missing ones loaded, and evicts the longest unused for them.
class NodeCache {
public:
  using Nodes = std::unordered_map<cloud::NodeIndex, ResidentNode>;

  NodeCache(PointPool& pool, std::function<void()> onLoaded);

  /// Keeps the nodes of scans that stay, visible or not.
  void setScans(std::span<const cloud::PlacedScan> scans);

  struct Fetched {
    std::vector<ResidentNode*> nodes;  ///< For each chosen node; null while it is not loaded.
    bool complete = true;
  };
  /// Moves about `uploadPoints` that workers have read into the pool, and asks for what is still missing.
  /// After those, it asks for the nodes needed `soon`. Both must fit the pool together. Never waits. The
  /// pointers last until the next call that is not const.
  [[nodiscard]] Fetched fetch(std::span<const cloud::ChosenNode> chosen,
                              std::span<const cloud::ChosenNode> soon, std::size_t uploadPoints);

  [[nodiscard]] cloud::NodeLoader& loader() { return loader_; }
  /// `scan` is an index into those last set.
  [[nodiscard]] Nodes& nodes(std::size_t scan) { return entries_[scan].nodes; }
  /// Why a node could not be read, once for each scan.
  [[nodiscard]] std::vector<std::string> takeFailures() { return std::exchange(failures_, {}); }

private:
  struct Entry {
    std::shared_ptr<const cloud::PlacedScan> placed;
    Nodes nodes;
    bool hasFailed = false;
  };

  void accept(const cloud::NodeLoader::Result& result);
  [[nodiscard]] bool makeRoom(std::size_t points);

  PointPool& pool_;
  std::vector<Entry> entries_;
  std::uint64_t round_ = 0;
  std::vector<std::string> failures_;
  cloud::NodeLoader loader_;
};

}  // namespace lucerna::render
