#pragma once

#include <map>
#include <optional>

#include "core/colour.h"
#include "core/selection.h"
#include "cuda/buffer.h"
#include "cuda/kernels/marking.h"
#include "render/points/frame.h"

namespace lucerna::render {

/// A hidden selection is no highlight at all.
enum class Emphasis { Inactive, Active };

struct Highlight {
  Selection selection;
  Colour colour;
  Emphasis emphasis = Emphasis::Inactive;
  /// Where regions overlap the active one shows, then the highest priority.
  int priority = 0;
};

/// The selections that light points up. It keeps the marks of drawn points true, and touches only pages
/// that are new or that a change reaches, each with only the selections that reach it.
class Highlights {
public:
  explicit Highlights(const cuda::Device& device) : device_(device) {}

  /// If the selection changed only within some box of the scene, giving that saves work.
  void set(AnnotationId id, const Highlight& highlight, const std::optional<Box>& changedWithin = {});
  void remove(AnnotationId id);
  /// To be called when the scans have changed.
  void forgetScans() { partsAreCurrent_ = false; }

  /// Brings the marks of the frame's nodes up to date.
  void mark(const Frame& frame, std::span<const cloud::PlacedScan> scans, NodeCache& cache, PointPool& pool);

  /// For each mark, its colour with its strength as alpha.
  [[nodiscard]] std::span<const Colour> tints() const { return tints_; }
  /// Changes whenever a mark or a tint does.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
  struct Entry {
    Highlight highlight;
    cuda::Mark mark;
    std::vector<cuda::Buffer<Cell>> cells;  ///< Of each part, on the device.
  };
  struct Change {
    ScanId scan;
    Box scanBox;
    std::optional<Box> sceneLimit;
  };
  struct PartBounds {
    StoredBox bounds;
    std::uint32_t part;
  };

  void noteChange(const Selection& selection, const std::optional<Box>& sceneLimit);
  void applyChanges(const cloud::PlacedScan& scan, NodeCache::Nodes& nodes) const;
  void listParts(std::span<const cloud::PlacedScan> scans);
  static void addTasks(cuda::MarkingJob& job, const ResidentNode& node, std::span<const PartBounds> parts,
                       const PointPool& pool);

  const cuda::Device& device_;
  std::map<AnnotationId, Entry> entries_;
  std::vector<Colour> tints_{Colour{0, 0, 0, 0}};
  std::vector<cuda::Mark> freeMarks_;
  std::vector<Change> changes_;
  std::uint64_t revision_ = 0;

  bool partsAreCurrent_ = false;
  cuda::Buffer<cuda::MarkingPart> parts_;
  std::vector<std::vector<PartBounds>> partsOfScan_;  ///< Weakest first.
};

}  // namespace lucerna::render
