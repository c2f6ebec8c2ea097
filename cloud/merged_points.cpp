#include "cloud/merged_points.h"

#include "cloud/bytes.h"
#include "cloud/formats/value_range.h"

namespace lucerna::cloud {
namespace {

bool isNearlyWhole(double value, double tolerance) {
  return std::abs(value - std::round(value)) <= tolerance;
}

/// The steps along one merged axis on which every part's positions lie, if there are such.
std::optional<AxisSteps> commonSteps(std::span<const MergedPoints::Part> parts, int axis) {
  std::vector<AxisSteps> all;
  for (const MergedPoints::Part& part : parts) {
    const Transform stored = part.toMerged * part.info.quantisation.storedToScan();
    const Vector row = stored.linear().row(axis).cwiseAbs();
    if (row.sum() > row.maxCoeff() * (1 + 1e-13)) return std::nullopt;
    all.push_back({row.maxCoeff(), stored.translation()[axis]});
  }
  const AxisSteps finest = std::ranges::min(all, {}, &AxisSteps::scale);
  const bool shared = std::ranges::all_of(all, [&](AxisSteps steps) {
    return isNearlyWhole(steps.scale / finest.scale, 1e-13 * steps.scale / finest.scale) &&
           isNearlyWhole((steps.offset - finest.offset) / finest.scale, 1e-3);
  });
  return shared ? std::optional(finest) : std::nullopt;
}

/// An attribute that holds the values of both.
Attribute unionOf(Attribute a, Attribute b) {
  if (!a.encodesLike(b)) {
    const auto fitsFloat = [](const Attribute& one) {
      return one.encodesLike({.type = one.type}) && (sizeOf(one.type) <= 2 || one.type == ValueType::Float);
    };
    const ValueType type = fitsFloat(a) && fitsFloat(b) ? ValueType::Float : ValueType::Double;
    for (Attribute* one : {&a, &b}) {
      Attribute plain{one->name, type, one->elements};
      for (std::size_t i = 0; i < one->elements; ++i) {
        plain.min[i] = one->min[i] * one->scale[i] + one->offset[i];
        plain.max[i] = one->max[i] * one->scale[i] + one->offset[i];
      }
      *one = plain;
    }
  }
  a.elements = std::max(a.elements, b.elements);
  for (std::size_t i = 0; i < a.elements; ++i) {
    a.min[i] = std::min(a.min[i], b.min[i]);
    a.max[i] = std::max(a.max[i], b.max[i]);
  }
  return a;
}

}  // namespace

MergedPoints::MergedPoints(std::vector<Part> parts, std::string crs)
    : parts_(std::move(parts)), info_{.name = parts_.front().info.name, .crs = std::move(crs)} {
  for (const Part& part : parts_) {
    endBlocks_.push_back((endBlocks_.empty() ? 0 : endBlocks_.back()) + part.source->blockCount());
    info_.points += part.info.points;
    info_.bounds.extend(part.info.bounds.transformed(part.toMerged));
    info_.standardGpsTime |= part.info.standardGpsTime;
  }
  chooseQuantisation();
  chooseLayout();
}

void MergedPoints::chooseQuantisation() {
  for (int axis = 0; axis < 3; ++axis) {
    const double low = info_.bounds.min()[axis];
    const double high = info_.bounds.max()[axis];
    const auto spans = [&](AxisSteps steps) {
      return (low - steps.offset) / steps.scale > INT32_MIN - 0.5 &&
             (high - steps.offset) / steps.scale < INT32_MAX + 0.5;
    };
    std::optional<AxisSteps> steps = commonSteps(parts_, axis);
    if (steps && !spans(*steps))
      steps->offset += std::round(((low + high) / 2 - steps->offset) / steps->scale) * steps->scale;
    if (!steps || !spans(*steps)) {
      exact_ = false;
      const double margin = (high - low) / 64 + 4 * parts_.front().info.quantisation.scale.maxCoeff();
      const ValueRange range{low - margin, high + margin, ValueRange::tooManyDecimals};
      steps = std::isfinite(margin) && low <= high ? range.steps() : AxisSteps{1, 0};
    }
    info_.quantisation.scale[axis] = steps->scale;
    info_.quantisation.offset[axis] = steps->offset;
  }
}

/// Among several parts, 8-bit colours are widened, or they would be black beside 16-bit ones.
Attribute MergedPoints::asMerged(const Attribute& attribute) const {
  return attribute.name == "rgb" && parts_.size() > 1 ? colourUpTo(65535, attribute) : attribute;
}

void MergedPoints::chooseLayout() {
  std::vector<Attribute> attributes;
  for (const Part& part : parts_) {
    for (Attribute attribute : part.info.layout.attributes().subspan(1)) {
      if (attribute.name == "rgb" && parts_.size() > 1)
        attribute = {"rgb", ValueType::UInt16, 3, 0, {}, {65535, 65535, 65535}};
      const auto known = std::ranges::find(attributes, attribute.name, &Attribute::name);
      if (known == attributes.end()) {
        attributes.push_back(attribute);
      } else {
        *known = unionOf(*known, attribute);
      }
    }
  }
  for (const Attribute& attribute : attributes) info_.layout.add(attribute);
  if (info_.layout.recordSize() > maxRecordSize) {
    throw Error(
        "Together, these scans have more than {} bytes of attributes a point. Take them one at a time.",
        maxRecordSize);
  }
  for (const Part& part : parts_) {
    RecordMapping& mapping = mappings_.emplace_back(part.info.layout.recordSize(), info_.layout.recordSize());
    mapping.carry(info_.layout.attributes().front(), info_.layout.attributes().front());
    for (const Attribute& attribute : part.info.layout.attributes().subspan(1)) {
      mapping.carry(asMerged(attribute), *info_.layout.find(attribute.name));
    }
  }
}

void MergedPoints::movePositions(const Part& part, std::span<std::byte> records) const {
  const Quantisation& to = info_.quantisation;
  Transform move = part.toMerged * part.info.quantisation.storedToScan();
  move.pretranslate(-to.offset).prescale(to.scale.cwiseInverse());
  for (std::size_t at = 0; at < records.size(); at += info_.layout.recordSize()) {
    const StoredPosition from = positionOf(&records[at]);
    const Vector steps =
        (move * Vector(from.x, from.y, from.z)).unaryExpr([](double value) { return rounded(value); });
    if (!(steps.minCoeff() >= INT32_MIN && steps.maxCoeff() <= INT32_MAX)) throw WrongInfo(part.info.name);
    const Eigen::Vector3i whole = steps.cast<int>();
    store(&records[at], StoredPosition{whole.x(), whole.y(), whole.z()});
  }
}

void MergedPoints::turnNormals(const Part& part, std::span<std::byte> records) const {
  const std::array normal{info_.layout.find("NormalX"), info_.layout.find("NormalY"),
                          info_.layout.find("NormalZ")};
  if (part.toMerged.linear().isIdentity() || std::ranges::count(normal, nullptr) > 0) return;
  const Eigen::Matrix3d turn = part.toMerged.linear().inverse().transpose();
  for (std::size_t at = 0; at < records.size(); at += info_.layout.recordSize()) {
    std::byte* record = &records[at];
    const Vector before(normal[0]->rawValue(record), normal[1]->rawValue(record),
                        normal[2]->rawValue(record));
    const Vector after = (turn * before).normalized() * before.norm();
    for (int axis = 0; axis < 3; ++axis) {
      visitType(normal[axis]->type, [&]<class Value>(Value) {
        store(record + normal[axis]->byteOffset,
              static_cast<Value>(std::is_integral_v<Value> ? rounded(after[axis]) : after[axis]));
      });
    }
  }
}

void MergedPoints::checkColours(const Part& part, std::span<const std::byte> records) const {
  const Attribute* rgb = part.info.layout.find("rgb");
  if (parts_.size() == 1 || rgb == nullptr || rgb->type != ValueType::UInt16 || fullColour(*rgb) > 255)
    return;
  for (std::size_t at = rgb->byteOffset; at < records.size(); at += part.info.layout.recordSize()) {
    for (std::size_t i = 0; i < rgb->elements; ++i) {
      if (load<std::uint16_t>(&records[at + 2 * i]) > 255) throw WrongInfo(part.info.name);
    }
  }
}

std::uint64_t MergedPoints::read(std::size_t block, const RecordSink& sink) const {
  const std::size_t index = std::ranges::upper_bound(endBlocks_, block) - endBlocks_.begin();
  const Part& part = parts_[index];
  std::vector<std::byte> merged;
  return part.source->read(block - (index == 0 ? 0 : endBlocks_[index - 1]), [&](auto records) {
    checkColours(part, records);
    mappings_[index].apply(records, merged);
    movePositions(part, merged);
    turnNormals(part, merged);
    sink(merged);
  });
}

}  // namespace lucerna::cloud
