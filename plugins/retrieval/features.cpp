#include "plugins/retrieval/features.h"

#include <vl/sift.h>

#include <algorithm>
#include <mutex>
#include <numeric>

#include "cuda/executor.h"
#include "plugins/retrieval/depth_view.h"
#include "plugins/retrieval/view_sphere.h"

namespace lucerna::retrieval {
namespace {

/// Of the pictures that SIFT sees. Each pixel is the mean of four that were drawn.
constexpr int side = 128;
/// Leaves a margin for the features of the outline.
constexpr float zoom = 0.85F;
/// At the depth of the centroid. The nearest that a surface can be is white.
constexpr float middleGrey = 0.6F;

/// Which way is up follows from the direction alone, so a shape in another pose gives the same pictures.
Eigen::Matrix3f cameraAt(const Point& direction) {
  Eigen::Index axis = 0;
  if (direction.cwiseAbs().minCoeff(&axis) > 0) direction.cwiseAbs().maxCoeff(&axis);
  const Point right = Point::Unit(axis).cross(direction).normalized();
  Eigen::Matrix3f camera;
  camera << zoom * right, zoom * direction.cross(right), direction;
  return camera.transpose();
}

/// Black where there is nothing, and the brighter the nearer.
std::vector<float> pictureOf(const DepthView& view, bool isFromBehind) {
  std::vector<float> picture(static_cast<std::size_t>(side) * side);
  const std::vector<float>& depths = isFromBehind ? view.back : view.front;
  const float towards = isFromBehind ? middleGrey - 1 : 1 - middleGrey;
  for (std::size_t y = 0; y < side; ++y) {
    const std::span row(&picture[y * side], side);
    const float* upper = &depths[4 * y * side];
    const float* lower = upper + std::size_t{2} * side;
    const auto shade = [&](float depth) { return std::max(middleGrey + towards * depth, 0.0F) / 4; };
    for (std::size_t x = 0; x < side; ++x) {
      row[x] = shade(upper[2 * x]) + shade(upper[2 * x + 1]) + shade(lower[2 * x]) + shade(lower[2 * x + 1]);
    }
    if (isFromBehind) std::ranges::reverse(row);
  }
  return picture;
}

class Sift {
public:
  Sift() {
    // Making a filter writes a table that all share.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    filter_.reset(vl_sift_new(side, side, -1, 3, 0));
    vl_sift_set_peak_thresh(filter_.get(), 0.002);
    vl_sift_set_edge_thresh(filter_.get(), 30);
    vl_sift_set_magnif(filter_.get(), 4);
  }

  std::vector<Feature> featuresIn(const std::vector<float>& picture) {
    VlSiftFilt* filter = filter_.get();
    std::vector<Feature> features;
    for (int status = vl_sift_process_first_octave(filter, picture.data()); status == VL_ERR_OK;
         status = vl_sift_process_next_octave(filter)) {
      vl_sift_detect(filter);
      for (const VlSiftKeypoint& spot :
           std::span(vl_sift_get_keypoints(filter), vl_sift_get_nkeypoints(filter)))
        addAt(spot, features);
      if (vl_sift_get_octave_index(filter) == 1) addGrid(features);
    }
    // The finest come first, and say least.
    if (features.size() > mostFeaturesInView)
      features.erase(features.begin(), features.end() - mostFeaturesInView);
    return features;
  }

private:
  /// Smooth shapes, such as vases, have few salient spots. So unlike CM-BOF, this adds spots on a grid,
  /// wherever the shape is. The filter is at the octave of half the size.
  void addGrid(std::vector<Feature>& features) {
    constexpr int step = 16;
    const float* blurred = vl_sift_get_octave(filter_.get(), 1);
    for (int y = step; y < side; y += step) {
      for (int x = step; x < side; x += step) {
        if (blurred[y / 2 * (side / 2) + x / 2] < 0.25F) continue;
        VlSiftKeypoint spot;
        vl_sift_keypoint_init(filter_.get(), &spot, x - 0.5, y - 0.5, 4.2);
        addAt(spot, features);
      }
    }
  }

  void addAt(const VlSiftKeypoint& spot, std::vector<Feature>& features) {
    std::array<double, 4> angles{};
    const int count = vl_sift_calc_keypoint_orientations(filter_.get(), angles.data(), &spot);
    for (const double angle : std::span(angles.data(), count)) add(spot, angle, features);
  }

  void add(const VlSiftKeypoint& spot, double angle, std::vector<Feature>& features) {
    std::array<float, 128> bins{};
    vl_sift_calc_keypoint_descriptor(filter_.get(), bins.data(), &spot, angle);
    const float sum = std::reduce(bins.begin(), bins.end());
    if (sum <= 0) return;
    std::ranges::transform(bins, features.emplace_back().begin(), [&](float bin) {
      return static_cast<std::uint8_t>(std::min(512 * std::sqrt(bin / sum), 255.0F));
    });
  }

  std::unique_ptr<VlSiftFilt, decltype(&vl_sift_delete)> filter_{nullptr, vl_sift_delete};
};

}  // namespace

Features featuresOf(const Surface& surface) {
  Features features;
  cuda::forRanges(viewCount / 2, 1, [&](std::size_t begin, std::size_t end) {
    Sift sift;
    for (std::size_t pair = begin; pair < end; ++pair) {
      const DepthView view(surface, cameraAt(viewDirections()[2 * pair]), 2 * side);
      features[2 * pair] = sift.featuresIn(pictureOf(view, false));
      features[2 * pair + 1] = sift.featuresIn(pictureOf(view, true));
    }
  });
  return features;
}

}  // namespace lucerna::retrieval
