#pragma once

#include <optional>

#include "cuda/kernels/splatting.h"
#include "cuda/painting.h"
#include "render/points/highlights.h"

namespace lucerna::render {

/// A real point of a scan.
struct Pick {
  ScanId scan;
  Vector position;  ///< In the scene.
  cloud::NodeIndex node = 0;
  std::uint32_t point = 0;  ///< Among the node's.
};

/// The scans of a scene, out of core: what is loaded, what a view shows of it, and what is lit.
/// It knows nothing of OpenGL. One thread uses it.
class PointScene {
public:
  /// `onLoaded` is called on a worker when another `update` would have more to show.
  PointScene(const cuda::Device& device, std::size_t poolBytes, const StorageFactory& makeStorage,
             std::function<void()> onLoaded = {});

  void setScans(std::vector<cloud::PlacedScan> scans);
  /// Around the scans that are visible or stand by.
  [[nodiscard]] Box bounds() const;

  /// Lays out the frame for a view from what is loaded, marks its new nodes, and has the rest loaded.
  const Frame& update(const cloud::View& view, std::uint64_t pointBudget);
  /// The same, but waits until all is loaded.
  const Frame& updateFully(const cloud::View& view, std::uint64_t pointBudget);
  /// Has the next updates also load what this view will need, as far as the pool has room. None ends that.
  void expect(const std::optional<cloud::View>& view);
  [[nodiscard]] const Frame& frame() const { return frame_; }
  /// Whether `update` has loaded nodes to add right now.
  [[nodiscard]] bool hasArrivals() { return cache_.loader().hasResults(); }
  /// Waits until it has, or until nothing is left to load.
  bool awaitArrivals();
  [[nodiscard]] std::vector<std::string> takeFailures() { return cache_.takeFailures(); }

  /// The point that the last frame shows at a pixel.
  [[nodiscard]] std::optional<Pick> pick(const cloud::Pixel& pixel, const Appearance& appearance);
  /// How far a square `widthMetres` wide gets from `start` towards `end` before it meets a loaded point,
  /// in view or not. None if it gets there.
  [[nodiscard]] std::optional<double> sweep(const Vector& start, const Vector& end, double widthMetres);
  /// `selection` after dabs on all scans that are present, exact for every loaded point. What the last frame
  /// clips away stays as it is.
  [[nodiscard]] Selection painted(Selection selection, cuda::Dabs dabs);

  [[nodiscard]] Highlights& highlights() { return highlights_; }
  [[nodiscard]] PointPool& pool() { return pool_; }
  /// The last frame's, on the device.
  [[nodiscard]] cuda::Detail detail();

private:
  void choose(const cloud::View& view, std::uint64_t pointBudget);
  void advanceRevision(bool sameView);
  /// The loaded pages that reach a box; none of a scan that is not present.
  [[nodiscard]] std::vector<cuda::Page> pagesWithin(std::size_t scan, const Box& scanBox);

  PointPool pool_;
  NodeCache cache_;
  Highlights highlights_;
  std::vector<cloud::PlacedScan> scans_;

  Frame frame_;
  std::optional<std::uint64_t> budget_;  ///< That of `choice_`; none after the scans have changed.
  cloud::DetailChoice choice_;
  std::vector<cloud::ChosenNode> expected_;
  std::vector<cloud::ChosenNode> standingBy_;  ///< What the view would show of the scans that stand by.
  std::size_t nodesDrawn_ = 0;

  std::uint64_t detailRevision_ = 0;
  cuda::Buffer<std::uint32_t> detailTree_;
  cuda::Buffer<std::uint32_t> nodeOfPage_;
};

}  // namespace lucerna::render
