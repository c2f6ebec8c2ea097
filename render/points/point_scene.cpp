#include "render/points/point_scene.h"

#include "cuda/dispatch.h"
#include "cuda/kernels/picking.h"
#include "render/points/stored_frame.h"

namespace lucerna::render {
namespace {

/// Copying and marking this many takes a few milliseconds.
constexpr std::size_t uploadPointsPerFrame = 1'500'000;

template <class Test>
void appendPages(std::vector<cuda::Page>& pages, const ResidentNode& node, const PointPool& pool,
                 Test reaches) {
  if (node.pages.empty() || !reaches(node.bounds)) return;
  for (const cuda::Page page : node.pages) {
    if (reaches(pool.bounds(page))) pages.push_back(page);
  }
}

}  // namespace

PointScene::PointScene(const cuda::Device& device, std::size_t poolBytes, const StorageFactory& makeStorage,
                       std::function<void()> onLoaded)
    : pool_(device, poolBytes, makeStorage), cache_(pool_, std::move(onLoaded)), highlights_(device) {}

void PointScene::setScans(std::vector<cloud::PlacedScan> scans) {
  scans_ = std::move(scans);
  cache_.setScans(scans_);
  highlights_.forgetScans();
  frame_.passes.clear();
  frame_.complete = false;
  budget_.reset();
  expected_.clear();
}

Box PointScene::bounds() const {
  Box box;
  for (const cloud::PlacedScan& scan : scans_) {
    if (scan.isPresent()) box.extend(scan.sceneBounds());
  }
  return box;
}

const Frame& PointScene::update(const cloud::View& view, std::uint64_t pointBudget) {
  const bool sameView = budget_ && view == frame_.view;
  const bool sameChoice = sameView && budget_ == pointBudget;
  if (!sameChoice) choose(view, pointBudget);
  if (!sameChoice || !frame_.complete || hasArrivals()) {
    const bool hadArrivals = hasArrivals();
    const bool hasRoom = pointBudget <= pool_.capacityPoints() / 2;
    const auto soon = standingBy_.empty() ? std::span(expected_).first(hasRoom ? expected_.size() : 0)
                                          : std::span(standingBy_);
    const NodeCache::Fetched fetched =
        cache_.fetch(choice_.nodes, soon, hadArrivals ? uploadPointsPerFrame : 0);
    frame_.view = view;
    frame_.complete = fetched.complete;
    frame_.limitedByBudget = choice_.limitedByBudget;
    if (!sameChoice || hadArrivals) {
      layOut(frame_, scans_, choice_.nodes, fetched.nodes, pool_);
      advanceRevision(sameView);
    }
  }
  highlights_.mark(frame_, scans_, cache_, pool_);
  return frame_;
}

void PointScene::choose(const cloud::View& view, std::uint64_t pointBudget) {
  budget_ = pointBudget;
  const bool shared = std::ranges::any_of(scans_, &cloud::PlacedScan::standsBy);
  const cloud::DetailBudget budget{
      std::min<std::uint64_t>(pointBudget, pool_.capacityPoints() / (shared ? 2 : 1)), cuda::pageSize};
  choice_ = chooseNodes(scans_, view, budget);
  standingBy_.clear();
  if (!shared) return;
  std::vector<cloud::PlacedScan> flicked = scans_;
  for (cloud::PlacedScan& scan : flicked) scan.visible = scan.standsBy;
  standingBy_ = chooseNodes(flicked, view, budget).nodes;
}

const Frame& PointScene::updateFully(const cloud::View& view, std::uint64_t pointBudget) {
  while (!update(view, pointBudget).complete) awaitArrivals();
  return frame_;
}

bool PointScene::awaitArrivals() {
  cache_.loader().wait();
  return hasArrivals();
}

void PointScene::expect(const std::optional<cloud::View>& view) {
  expected_.clear();
  if (view && budget_)
    expected_ = chooseNodes(scans_, *view,
                            {std::min<std::uint64_t>(*budget_, pool_.capacityPoints() / 2), cuda::pageSize})
                    .nodes;
}

void PointScene::advanceRevision(bool sameView) {
  std::size_t drawn = 0;
  std::size_t kept = 0;
  for (const Frame::Pass& pass : frame_.passes) {
    drawn += pass.nodes.size();
    for (ResidentNode* node : pass.nodes) {
      if (std::exchange(node->lastDrawn, frame_.revision + 1) == frame_.revision) ++kept;
    }
  }
  if (!sameView || kept != nodesDrawn_) ++frame_.epoch;
  nodesDrawn_ = drawn;
  ++frame_.revision;
}

cuda::Detail PointScene::detail() {
  if (std::exchange(detailRevision_, frame_.revision) != frame_.revision) {
    detailTree_ = {pool_.device(), frame_.detailTree};
    nodeOfPage_ = {pool_.device(), frame_.nodeOfPage};
  }
  return {detailTree_.data(), nodeOfPage_.data()};
}

std::optional<Pick> PointScene::pick(const cloud::Pixel& pixel, const Appearance& appearance) {
  const cuda::PointStyle style = appearance.style(frame_.view);
  const cuda::Aim aim{static_cast<float>(pixel.x()), static_cast<float>(pixel.y()),
                      static_cast<float>(4 * appearance.devicePixelRatio)};
  const cloud::Pixel reach = cloud::Pixel::Constant(style.maxRadiusPixels);

  cuda::DepthKey nearest = cuda::noKey;
  std::size_t nearestScan = 0;
  for (std::size_t scan = 0; scan < frame_.passes.size(); ++scan) {
    const Frame::Pass& pass = frame_.passes[scan];
    const cloud::Frustum frustum =
        frame_.view.frustum(scans_[scan].storedToScene(), {pixel - reach, pixel + reach});
    std::vector<cuda::Page> pages;
    for (const ResidentNode* node : pass.nodes) {
      appendPages(pages, *node, pool_, [&](const StoredBox& box) { return frustum.reaches(toBox(box)); });
    }
    if (pages.empty()) continue;
    const cuda::DepthKey key = cuda::dispatch(pool_.device(), [&](auto on) {
      return cuda::pick(on, aim, pool_.view().positions, pages, pass.projection, detail(), style);
    });
    if (key < nearest) {
      nearest = key;
      nearestScan = scan;
    }
  }
  if (nearest == cuda::noKey) return {};
  const StoredPosition stored =
      cuda::download(pool_.device(), pool_.view().positions + cuda::indexOf(nearest));
  const cloud::PlacedScan& scan = scans_[nearestScan];
  Pick found{scan.id, scan.scanToScene * scan.scan->info().quantisation.toScan(stored)};
  const std::uint32_t inPage = cuda::indexOf(nearest) % cuda::pageSize;
  for (const ResidentNode* node : frame_.passes[nearestScan].nodes) {
    const auto page = std::ranges::find(node->pages, cuda::indexOf(nearest) - inPage, &cuda::Page::first);
    if (page == node->pages.end()) continue;
    found.node = node->index;
    found.point = static_cast<std::uint32_t>(page - node->pages.begin()) * cuda::pageSize + inPage;
    break;
  }
  return found;
}

std::optional<double> PointScene::sweep(const Vector& start, const Vector& end, double widthMetres) {
  // It is the depth of an orthographic picture of one pixel.
  cloud::Camera camera = cloud::Camera{.eye = start, .lens = cloud::Lens::Orthographic}.lookingAt(end);
  camera.verticalFieldRadians = 2 * std::atan(widthMetres / 2 / camera.focusMetres);
  const cloud::View view(camera, {1, 1}, {});
  const double startDepth = view.project(start).z();
  const Vector margin = Vector::Constant(widthMetres);
  const Box swept(start.cwiseMin(end) - margin, start.cwiseMax(end) + margin);

  const cuda::Device& device = pool_.device();
  const cuda::Buffer<cuda::DepthKey> nearest(device, std::span(&cuda::noKey, 1));
  for (std::size_t scan = 0; scan < scans_.size(); ++scan) {
    const cuda::Buffer<cuda::Page> pages(
        device, pagesWithin(scan, swept.transformed(scans_[scan].scanToScene.inverse())));
    cuda::Projection projection = projectionOf(scans_[scan], view);
    projection.nearMetres = static_cast<float>(startDepth);
    cuda::dispatch(device, [&](auto on) {
      cuda::splatCentres(on, {1, 1, nearest.data()}, pool_.view().positions, pages.span(), projection);
    });
  }
  const cuda::DepthKey key = cuda::download(device, nearest.data());
  if (key == cuda::noKey || cuda::depthOf(key) - startDepth > camera.focusMetres) return {};
  return cuda::depthOf(key) - startDepth;
}

std::vector<cuda::Page> PointScene::pagesWithin(std::size_t scan, const Box& scanBox) {
  std::vector<cuda::Page> pages;
  if (!scans_[scan].isPresent()) return pages;
  const StoredBox reach = toStored(scanBox, scans_[scan].scan->info().quantisation);
  for (const auto& [index, node] : cache_.nodes(scan)) {
    appendPages(pages, node, pool_, [&](const StoredBox& box) { return box.intersects(reach); });
  }
  return pages;
}

Selection PointScene::painted(Selection selection, cuda::Dabs dabs) {
  dabs.kept = frame_.view.kept();
  for (std::size_t index = 0; index < scans_.size(); ++index) {
    const cloud::PlacedScan& scan = scans_[index];
    if (!scan.isPresent()) continue;
    const cloud::ScanInfo& info = scan.scan->info();
    const std::vector<cuda::Page> pages = pagesWithin(index, dabs.reach(scan.scanToScene));
    selection = cuda::painted(
        pool_.device(), std::move(selection),
        {scan.id, info.quantisation, info.bounds, scan.scanToScene, pool_.view().positions, pages}, dabs);
  }
  return selection;
}

}  // namespace lucerna::render
