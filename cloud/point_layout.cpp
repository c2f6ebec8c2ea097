#include "cloud/point_layout.h"

#include <algorithm>

namespace lucerna::cloud {
namespace {

constexpr std::array<std::string_view, 11> typeNames{
    "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64", "float", "double", "undefined"};

}  // namespace

std::string_view nameOf(ValueType type) {
  return typeNames[static_cast<std::size_t>(type)];
}

std::optional<ValueType> typeNamed(std::string_view name) {
  const auto* found = std::ranges::find(typeNames, name);
  if (found == typeNames.end()) return std::nullopt;
  return static_cast<ValueType>(found - typeNames.begin());
}

std::size_t sizeOf(ValueType type) {
  return visitType(type, [](auto value) { return sizeof value; });
}

double Attribute::rawValue(const std::byte* record, std::size_t element) const {
  return visitType(type, [&](auto value) {
    std::memcpy(&value, record + byteOffset + element * sizeof value, sizeof value);
    return static_cast<double>(value);
  });
}

Attribute Attribute::element(std::size_t index) const {
  return {.name = elements == 1 ? name : name + ' ' + std::to_string(index + 1),
          .type = type,
          .byteOffset = byteOffset + index * sizeOf(type),
          .min = {min[index]},
          .max = {max[index]},
          .scale = {scale[index], 1, 1},
          .offset = {offset[index]}};
}

PointLayout::PointLayout() {
  add({.name = "position", .type = ValueType::Int32, .elements = 3});
}

void PointLayout::add(Attribute attribute) {
  attribute.byteOffset = recordSize_;
  recordSize_ += attribute.size();
  attributes_.push_back(std::move(attribute));
}

const Attribute* PointLayout::find(std::string_view name) const {
  const auto found = std::ranges::find(attributes_, name, &Attribute::name);
  return found == attributes_.end() ? nullptr : &*found;
}

void PointLayout::addArray(const Attribute& attribute) {
  for (std::size_t first = 0; first < attribute.elements; first += 3) {
    Attribute part = attribute;
    part.name = unusedName(first == 0 ? attribute.name : attribute.name + " from " + std::to_string(first));
    part.elements = std::min<std::size_t>(3, attribute.elements - first);
    add(std::move(part));
  }
}

void PointLayout::setRange(std::size_t attribute, std::size_t element, double min, double max) {
  attributes_[attribute].min[element] = min;
  attributes_[attribute].max[element] = max;
}

std::string PointLayout::unusedName(const std::string& name) const {
  std::string unused = name;
  for (int number = 2; find(unused) != nullptr; ++number) unused = name + ' ' + std::to_string(number);
  return unused;
}

Attribute colourUpTo(double full, Attribute rgb) {
  rgb.scale.fill(full / fullColour(rgb));
  return rgb;
}

double fullColour(const Attribute& rgb) {
  return std::ranges::max(rgb.max) > 255 ? 65535 : 255;
}

}  // namespace lucerna::cloud
