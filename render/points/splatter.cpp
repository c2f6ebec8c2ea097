#include "render/points/splatter.h"

#include "cuda/dispatch.h"

namespace lucerna::render {

Splatter::Splatter(PointScene& scene, StorageFactory makeStorage)
    : scene_(scene), device_(scene.pool().device()), makeStorage_(std::move(makeStorage)) {}

void Splatter::draw(const Appearance& appearance) {
  const Frame& frame = scene_.frame();
  const cuda::PointStyle style = appearance.style(frame.view);
  if (frame.view.size() != size_) resize(frame.view.size());

  const bool newCentres = appearance.rakingLight.has_value() != appearance_.rakingLight.has_value();
  if (newCentres) epoch_ = 0;
  const bool newPoints = std::exchange(revision_, frame.revision) != frame.revision || newCentres;
  const bool newLook = std::exchange(appearance_, appearance) != appearance;
  const std::uint64_t highlights = scene_.highlights().revision();
  const bool newMarks = std::exchange(highlightsRevision_, highlights) != highlights;

  if (newPoints) addCentres(frame);
  if (newPoints || newLook) {
    cuda::dispatch(device_, [&](auto on) {
      cuda::growDiscs(on, canvas(), scene_.pool().view().positions, scene_.detail(), style);
    });
  }
  if (newPoints || newLook || newMarks) shade(style);
}

std::vector<float> Splatter::depthsAt(std::span<const cloud::Pixel> pixels) const {
  std::vector<std::uint32_t> indices;
  for (const cloud::Pixel& pixel : pixels) {
    indices.push_back(canvas().pixel(static_cast<int>(pixel.x()), static_cast<int>(pixel.y())));
  }
  return cuda::dispatch(device_, [&](auto on) { return cuda::depthsAt(on, canvas(), indices); });
}

cuda::Canvas Splatter::canvas() const {
  return {size_.width,          size_.height,
          centres_.data(),      discs_.data(),
          depths_->as<float>(), unlit_.data(),
          tints_.data(),        appearance_.rakingLight ? radii_.data() : nullptr};
}

void Splatter::resize(cloud::PixelSize size) {
  size_ = size;
  const std::size_t slots = cuda::Canvas{size.width, size.height}.size();
  centres_ = {device_, slots};
  discs_ = {device_, slots};
  unlit_ = {device_, slots};
  tints_ = {device_, slots};
  radii_ = {device_, slots};
  colours_ = makeStorage_(size.area() * sizeof(Colour));
  depths_ = makeStorage_(slots * sizeof(float));
  device_.fill(depths_->bytes(), cuda::farByte, slots * sizeof(float));
}

void Splatter::addCentres(const Frame& frame) {
  if (std::exchange(epoch_, frame.epoch) != frame.epoch) {
    device_.fill(centres_.data(), std::byte{0xff}, centres_.span().size_bytes());
    nodeIsDrawn_.clear();
  }
  nodeIsDrawn_.resize(scene_.pool().pagesTouched());

  for (const Frame::Pass& pass : frame.passes) {
    std::vector<cuda::Page> pages;
    for (const ResidentNode* node : pass.nodes) {
      if (node->pages.empty() || nodeIsDrawn_[node->pages[0].first / cuda::pageSize]) continue;
      nodeIsDrawn_[node->pages[0].first / cuda::pageSize] = true;
      pages.insert(pages.end(), node->pages.begin(), node->pages.end());
    }
    const cuda::Buffer<cuda::Page> devicePages(device_, pages);

    cuda::dispatch(device_, [&](auto on) {
      cuda::splatCentres(on, canvas(), scene_.pool().view().positions, devicePages.span(), pass.projection);
    });
  }
}

void Splatter::shade(const cuda::PointStyle& style) {
  const cuda::Buffer<Colour> tints(device_, scene_.highlights().tints());
  cuda::dispatch(device_, [&](auto on) {
    cuda::shade(on, canvas(), scene_.pool().view(), reinterpret_cast<const std::uint32_t*>(tints.data()),
                style, colours_->as<std::uint32_t>());
  });
  colours_->written(0, size_.area() * sizeof(Colour));
  depths_->written(0, unlit_.size() * sizeof(float));
}

}  // namespace lucerna::render
