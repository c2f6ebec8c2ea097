#include "cloud/point_layout.h"

#include <algorithm>

namespace lucerna::cloud {
namespace {

template <class Visitor>
auto visitType(ValueType type, Visitor visit) {
  switch (type) {
    case ValueType::Int8: return visit(std::int8_t{});
    case ValueType::Int16: return visit(std::int16_t{});
    case ValueType::Int32: return visit(std::int32_t{});
    case ValueType::Int64: return visit(std::int64_t{});
    case ValueType::UInt16: return visit(std::uint16_t{});
    case ValueType::UInt32: return visit(std::uint32_t{});
    case ValueType::UInt64: return visit(std::uint64_t{});
    case ValueType::Float: return visit(float{});
    case ValueType::Double: return visit(double{});
    default: return visit(std::uint8_t{});
  }
}

}  // namespace

std::size_t sizeOf(ValueType type) {
  return visitType(type, [](auto value) { return sizeof value; });
}

double Attribute::rawValue(const std::byte* record, std::size_t element) const {
  return visitType(type, [&](auto value) {
    std::memcpy(&value, record + byteOffset + element * sizeof value, sizeof value);
    return static_cast<double>(value);
  });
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

}  // namespace lucerna::cloud
