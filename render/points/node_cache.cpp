#include "render/points/node_cache.h"

#include <algorithm>

namespace lucerna::render {

NodeCache::NodeCache(PointPool& pool, std::function<void()> onLoaded)
    : pool_(pool), loader_(std::move(onLoaded)) {}

void NodeCache::setScans(std::span<const cloud::PlacedScan> scans) {
  std::vector<Entry> before = std::exchange(entries_, {});
  for (const cloud::PlacedScan& scan : scans) {
    const auto same = std::ranges::find_if(before, [&](const Entry& entry) {
      return entry.placed->id == scan.id && entry.placed->scan == scan.scan;
    });
    Entry& entry = entries_.emplace_back();
    if (same != before.end()) {
      entry = std::move(*same);
      before.erase(same);
    }
    entry.placed = std::make_shared<cloud::PlacedScan>(scan);
  }
  for (const Entry& gone : before) {
    for (const auto& [index, node] : gone.nodes) pool_.remove(node.pages);
  }
}

NodeCache::Fetched NodeCache::fetch(std::span<const cloud::ChosenNode> chosen,
                                    std::span<const cloud::ChosenNode> soon, std::size_t uploadPoints) {
  ++round_;
  const auto find = [this](const cloud::ChosenNode& wanted) {
    Nodes& nodes = entries_[wanted.scan].nodes;
    const auto found = nodes.find(wanted.node);
    return found == nodes.end() ? nullptr : &found->second;
  };

  Fetched fetched;
  for (const cloud::ChosenNode& wanted : chosen) {
    if (ResidentNode* node = fetched.nodes.emplace_back(find(wanted))) node->lastChosen = round_;
  }
  for (const cloud::ChosenNode& wanted : soon) {
    if (ResidentNode* node = find(wanted)) node->lastChosen = round_;
  }
  for (const cloud::NodeLoader::Result& result : loader_.take(uploadPoints)) accept(result);

  std::deque<cloud::NodeLoader::Request> requests;
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    ResidentNode*& node = fetched.nodes[index];
    if (node == nullptr) node = find(chosen[index]);
    const auto& placed = entries_[chosen[index].scan].placed;
    if (node == nullptr || node->colouring != placed->colouring ||
        (node->retryAt && *node->retryAt < std::chrono::steady_clock::now()))
      requests.push_back({placed, chosen[index].node});
  }
  fetched.complete = requests.empty();
  for (const cloud::ChosenNode& wanted : soon) {
    const auto& placed = entries_[wanted.scan].placed;
    const ResidentNode* node = find(wanted);
    if (node == nullptr || node->colouring != placed->colouring) requests.push_back({placed, wanted.node});
  }
  loader_.request(std::move(requests));
  return fetched;
}

void NodeCache::accept(const cloud::NodeLoader::Result& result) {
  const auto entry = std::ranges::find(entries_, result.request.scan, &Entry::placed);
  if (entry == entries_.end()) return;
  if (!result.failure.empty() && !std::exchange(entry->hasFailed, true)) failures_.push_back(result.failure);

  const cloud::DrawableNode& points = result.points;
  const auto known = entry->nodes.find(result.request.node);
  if (known != entry->nodes.end() && !known->second.retryAt) {
    if (!points.colours.empty()) pool_.recolour(known->second.pages, points.colours);
    known->second.colouring = entry->placed->colouring;
    return;
  }
  if (known != entry->nodes.end()) entry->nodes.erase(known);
  if (!makeRoom(points.positions.size())) return;

  ResidentNode node{.index = result.request.node,
                    .pages = pool_.add(points.positions, points.colours),
                    .density = points.density,
                    .colouring = entry->placed->colouring,
                    .lastChosen = round_};
  for (const cuda::Page page : node.pages) node.bounds.extend(pool_.bounds(page));
  node.unmarked = node.bounds;
  if (!result.failure.empty()) node.retryAt = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  entry->nodes.emplace(result.request.node, std::move(node));
}

bool NodeCache::makeRoom(std::size_t points) {
  if (pool_.freePoints() >= points) return true;

  // Oldest first, and among equals the deepest, which has the highest index.
  struct Unused {
    std::uint64_t lastChosen;
    cloud::NodeIndex index;
    Nodes* nodes;
  };
  std::vector<Unused> unused;
  for (Entry& entry : entries_) {
    for (const auto& [index, node] : entry.nodes) {
      if (node.lastChosen < round_) unused.push_back({node.lastChosen, index, &entry.nodes});
    }
  }
  std::ranges::sort(unused, {}, [](const Unused& node) { return std::pair(node.lastChosen, ~node.index); });

  // Freeing some to spare saves sorting again for each node that arrives.
  const std::size_t wanted = points + pool_.capacityPoints() / 32;
  for (const Unused& node : unused) {
    if (pool_.freePoints() >= wanted) break;
    pool_.remove(node.nodes->extract(node.index).mapped().pages);
  }
  return pool_.freePoints() >= points;
}

}  // namespace lucerna::render
