#include "render/points/highlights.h"

#include <algorithm>

#include "cuda/dispatch.h"
#include "render/points/stored_frame.h"

namespace lucerna::render {
namespace {

auto precedence(const Highlight& highlight) {
  return std::pair(highlight.emphasis, highlight.priority);
}

}  // namespace

void Highlights::set(AnnotationId id, const Highlight& highlight, const std::optional<Box>& changedWithin) {
  const auto [at, isNew] = entries_.try_emplace(id);
  Entry& entry = at->second;
  if (isNew && freeMarks_.empty()) {
    entry.mark = static_cast<cuda::Mark>(tints_.size());
    tints_.emplace_back();
  } else if (isNew) {
    entry.mark = freeMarks_.back();
    freeMarks_.pop_back();
  }

  const bool moved = entry.highlight.selection != highlight.selection;
  const bool reordered = precedence(entry.highlight) != precedence(highlight);
  if (moved || reordered) {
    const std::optional<Box> limit = isNew || reordered ? std::nullopt : changedWithin;
    noteChange(entry.highlight.selection, limit);
    if (moved) noteChange(highlight.selection, limit);
  }
  if (moved) {
    entry.cells.clear();
    for (const SelectionPart& part : highlight.selection.parts)
      entry.cells.emplace_back(device_, part.cells());
  }
  entry.highlight = highlight;

  Colour tint = highlight.colour;
  tint.alpha = highlight.emphasis == Emphasis::Active ? 220 : 100;
  if (std::exchange(tints_[entry.mark], tint) != tint) ++revision_;
}

void Highlights::remove(AnnotationId id) {
  if (const auto removed = entries_.extract(id)) {
    noteChange(removed.mapped().highlight.selection, {});
    freeMarks_.push_back(removed.mapped().mark);
  }
}

void Highlights::noteChange(const Selection& selection, const std::optional<Box>& sceneLimit) {
  for (const SelectionPart& part : selection.parts)
    changes_.push_back({part.scan(), part.bounds(), sceneLimit});
  partsAreCurrent_ = false;
}

void Highlights::mark(const Frame& frame, std::span<const cloud::PlacedScan> scans, NodeCache& cache,
                      PointPool& pool) {
  if (!partsAreCurrent_) listParts(scans);
  cuda::MarkingJob job;
  for (std::size_t scan = 0; scan < scans.size(); ++scan) {
    applyChanges(scans[scan], cache.nodes(scan));
    for (ResidentNode* node : frame.passes[scan].nodes) {
      if (node->unmarked.isEmpty()) continue;
      addTasks(job, *node, partsOfScan_[scan], pool);
      node->unmarked = {};
    }
  }
  changes_.clear();
  if (job.tasks.empty()) return;

  cuda::dispatch(device_, [&](auto on) { cuda::mark(on, pool.view(), parts_.data(), job); });
  for (const cuda::MarkingJob::Task& task : job.tasks) {
    pool.marks().written(task.page.first * sizeof(cuda::Mark), cuda::pageSize * sizeof(cuda::Mark));
  }
  ++revision_;
}

void Highlights::applyChanges(const cloud::PlacedScan& scan, NodeCache::Nodes& nodes) const {
  constexpr std::size_t maxBoxes = 16;  // Past that, as when a project opens, the last grows instead.
  std::vector<StoredBox> boxes;
  for (const Change& change : changes_) {
    if (change.scan != scan.id) continue;
    Box box = change.scanBox;
    if (change.sceneLimit) box.clamp(change.sceneLimit->transformed(scan.scanToScene.inverse()));
    if (boxes.size() < maxBoxes) boxes.emplace_back();
    boxes.back().extend(toStored(box, scan.scan->info().quantisation));
  }
  for (const StoredBox& box : boxes) {
    for (auto& [index, node] : nodes) {
      if (node.bounds.intersects(box)) node.unmarked.extend(box);
    }
  }
}

void Highlights::listParts(std::span<const cloud::PlacedScan> scans) {
  std::vector<const Entry*> ordered;
  ordered.reserve(entries_.size());
  for (const auto& [id, entry] : entries_) ordered.push_back(&entry);
  std::ranges::stable_sort(ordered, {}, [](const Entry* entry) { return precedence(entry->highlight); });

  std::vector<cuda::MarkingPart> parts;
  partsOfScan_.assign(scans.size(), {});
  for (const Entry* entry : ordered) {
    for (std::size_t index = 0; index < entry->cells.size(); ++index) {
      const SelectionPart& part = entry->highlight.selection.parts[index];
      const auto scan = std::ranges::find(scans, part.scan(), &cloud::PlacedScan::id);
      if (scan == scans.end()) continue;
      const Quantisation& quantisation = scan->scan->info().quantisation;
      const StoredBox bounds = toStored(part.bounds(), quantisation);
      partsOfScan_[scan - scans.begin()].push_back({bounds, static_cast<std::uint32_t>(parts.size())});
      parts.push_back({{entry->cells[index].data(), part.cells().size()},
                       part.grid().mapping(quantisation),
                       bounds,
                       entry->mark});
    }
  }
  parts_ = {device_, parts};
  partsAreCurrent_ = true;
}

void Highlights::addTasks(cuda::MarkingJob& job, const ResidentNode& node, std::span<const PartBounds> parts,
                          const PointPool& pool) {
  std::vector<PartBounds> near;
  std::ranges::copy_if(parts, std::back_inserter(near),
                       [&](const PartBounds& part) { return part.bounds.intersects(node.bounds); });
  for (const cuda::Page page : node.pages) {
    const StoredBox& bounds = pool.bounds(page);
    if (!bounds.intersects(node.unmarked)) continue;
    const auto first = static_cast<std::uint32_t>(job.candidates.size());
    for (const PartBounds& part : near) {
      if (part.bounds.intersects(bounds)) job.candidates.push_back(part.part);
    }
    job.tasks.push_back({page, first, static_cast<std::uint32_t>(job.candidates.size())});
  }
}

}  // namespace lucerna::render
