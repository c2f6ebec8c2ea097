#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cloud/view/colour_map.h"
#include "cloud/view/scan_sample.h"

namespace lucerna::cloud {

/// What the colours stand for: a range of values along a colour map, or classes.
struct Legend {
  std::string title;
  ColourMap map = ColourMap::Spectrum;
  Range range;
  std::vector<PointClass> classes;  ///< If any, they replace the range.
};

/// The value of each of a node's points, in their order, or NaN for none. Any thread may ask.
using NodeValues = std::function<std::vector<float>(NodeIndex)>;

/// Turns the records of one scan into colours: by one of its attributes, by height, or by values kept beside
/// it.
class Colouring {
public:
  static constexpr std::string_view height = "height";

  /// What a scan can be coloured by. The first is the best default: its colours, or failing those its
  /// intensity, or failing that its height.
  [[nodiscard]] static std::vector<std::string> choices(const ScanInfo& scan, const ScanSample& sample);

  /// `by` is one of the choices, or this throws Error. Heights are the scene's.
  Colouring(const ScanInfo& scan, const ScanSample& sample, std::string by, const Transform& scanToScene);
  /// Spreads the map over the range.
  Colouring(NodeValues values, ColourMap map, Range range);
  /// The values are whole numbers that only tell things apart.
  explicit Colouring(NodeValues labels);

  [[nodiscard]] const std::string& by() const { return by_; }
  /// None for a scan's own colours, and for values kept beside it.
  [[nodiscard]] const std::optional<Legend>& legend() const { return legend_; }
  [[nodiscard]] std::vector<Colour> colours(NodeIndex node, std::span<const std::byte> records) const;
  /// What a value of the attribute, a height or a value kept beside the scan is drawn in.
  [[nodiscard]] Colour colourOf(double value) const;

private:
  [[nodiscard]] double valueOf(const std::byte* record) const;
  void describeClasses(const ScanSample& sample);
  void describeRange(const ScanSample& sample);
  void spread(ColourMap map, Range range);

  std::string by_;
  NodeValues values_;
  bool areLabels_ = false;
  std::size_t recordSize_ = 0;
  std::optional<Attribute> attribute_;  ///< None for height.
  Eigen::RowVector4d storedToHeight_ = Eigen::RowVector4d::Zero();
  std::optional<Legend> legend_;
  std::array<Colour, 256> palette_;
  double paletteStart_ = 0;
  double entriesPerUnit_ = 1;
};

}  // namespace lucerna::cloud
