#include "cloud/view/colouring.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/error.h"

namespace lucerna::cloud {
namespace {

bool isColour(const Attribute& attribute) {
  return attribute.name == "rgb" && attribute.elements == 3;
}

/// False where every point has the same value, as in files whose writer left a field blank.
bool varies(const Attribute& attribute, const ScanSample& sample) {
  for (std::size_t index = 1; index < sample.size(); ++index) {
    const auto field = [&](std::size_t at) { return sample.record(at) + attribute.byteOffset; };
    if (std::memcmp(field(0), field(index), attribute.size()) != 0) return true;
  }
  return false;
}

/// The depth is decided once for the scan, or dark points of a 16-bit file would pass for bright 8-bit ones.
void ownColours(const Attribute& rgb, std::span<const std::byte> records, std::span<Colour> colours) {
  const int shift = std::ranges::max(rgb.max) > 255 ? 8 : 0;
  const std::size_t recordSize = records.size() / colours.size();
  for (std::size_t index = 0; index < colours.size(); ++index) {
    const std::byte* record = &records[index * recordSize];
    std::array<std::uint16_t, 3> values{};
    if (rgb.type == ValueType::UInt16) {
      std::memcpy(&values, record + rgb.byteOffset, sizeof values);
    } else {
      for (std::size_t channel = 0; channel < 3; ++channel) {
        values[channel] = static_cast<std::uint16_t>(std::clamp(rgb.rawValue(record, channel), 0.0, 65535.0));
      }
    }
    const auto narrowed = [&](int channel) { return static_cast<std::uint8_t>(values[channel] >> shift); };
    colours[index] = {narrowed(0), narrowed(1), narrowed(2)};
  }
}

}  // namespace

std::vector<std::string> Colouring::choices(const ScanInfo& scan, const ScanSample& sample) {
  std::vector<std::string> names;
  for (const char* name : {"rgb", "intensity"}) {
    const Attribute* attribute = scan.layout.find(name);
    if (attribute != nullptr && varies(*attribute, sample)) names.emplace_back(name);
  }
  names.emplace_back(height);
  for (const Attribute& attribute : scan.layout.attributes().subspan(1)) {
    const bool listed = std::ranges::find(names, attribute.name) != names.end();
    if (!listed && attribute.type != ValueType::Undefined) names.push_back(attribute.name);
  }
  return names;
}

Colouring::Colouring(const ScanInfo& scan, const ScanSample& sample, std::string by,
                     const Transform& scanToScene)
    : by_(std::move(by)),
      recordSize_(scan.layout.recordSize()),
      storedToHeight_((scanToScene * scan.quantisation.storedToScan()).matrix().row(2)) {
  const std::vector<std::string> possible = choices(scan, sample);
  if (std::ranges::find(possible, by_) == possible.end()) {
    throw Error("Cannot colour '{}' by '{}'. Choose one of: {}.", scan.name, by_, fmt::join(possible, ", "));
  }
  if (by_ != height) attribute_ = *scan.layout.find(by_);
  if (attribute_ && isColour(*attribute_)) return;
  legend_ = Legend{.title = attribute_ ? by_ : "height (m)"};
  if (by_ == "classification") {
    describeClasses(sample);
  } else {
    describeRange(sample);
  }
}

Colouring::Colouring(NodeValues values, ColourMap map, Range range) : values_(std::move(values)) {
  spread(map, range);
}

Colouring::Colouring(NodeValues labels) : values_(std::move(labels)), areLabels_(true) {}

void Colouring::describeClasses(const ScanSample& sample) {
  for (int number = 0; number < 256; ++number) palette_[number] = pointClass(number).colour;
  std::set<double> present{attribute_->min[0], attribute_->max[0]};
  for (std::size_t index = 0; index < sample.size(); ++index) present.insert(valueOf(sample.record(index)));
  for (int number = 0; number < 256; ++number) {
    if (present.contains(number)) legend_->classes.push_back(pointClass(number));
  }
}

void Colouring::describeRange(const ScanSample& sample) {
  std::vector<double> values(sample.size());
  for (std::size_t index = 0; index < sample.size(); ++index) values[index] = valueOf(sample.record(index));
  Range range = trimmedRange(values, 0.01);
  if (range.low == range.high) range = trimmedRange(values, 0);

  legend_->range = range;
  legend_->map = by_ == "intensity" ? ColourMap::Grey : ColourMap::Spectrum;
  spread(legend_->map, range);
}

void Colouring::spread(ColourMap map, Range range) {
  for (int entry = 0; entry < 256; ++entry) palette_[entry] = colourAt(map, entry / 255.0);
  paletteStart_ = range.high > range.low ? range.low : range.low - 128;
  entriesPerUnit_ = range.high > range.low ? 255 / (range.high - range.low) : 1;
}

double Colouring::valueOf(const std::byte* record) const {
  if (attribute_) return attribute_->rawValue(record) * attribute_->scale[0] + attribute_->offset[0];
  const StoredPosition position = positionOf(record);
  return storedToHeight_.dot(Eigen::RowVector4d(position.x, position.y, position.z, 1));
}

Colour Colouring::colourOf(double value) const {
  const double entry = (value - paletteStart_) * entriesPerUnit_;
  if (std::isnan(entry)) return noValueColour;
  if (areLabels_) return labelColour(std::llround(value));
  return palette_[static_cast<int>(std::clamp(entry, 0.0, 255.0))];
}

std::vector<Colour> Colouring::colours(NodeIndex node, std::span<const std::byte> records) const {
  if (values_) {
    const std::vector<float> values = values_(node);
    std::vector<Colour> colours(values.size());
    std::ranges::transform(values, colours.begin(), [this](float value) { return colourOf(value); });
    return colours;
  }
  std::vector<Colour> colours(records.size() / recordSize_);
  if (colours.empty()) return colours;
  if (!legend_) {
    ownColours(*attribute_, records, colours);
    return colours;
  }
  for (std::size_t index = 0; index < colours.size(); ++index) {
    colours[index] = colourOf(valueOf(&records[index * recordSize_]));
  }
  return colours;
}

}  // namespace lucerna::cloud
