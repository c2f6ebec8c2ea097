#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/stored_position.h"

namespace lucerna::cloud {

enum class ValueType { Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64, Float, Double, Undefined };

/// Calls `visit` with a zero of the C++ type that `type` stands for.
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

/// Bytes of one value.
[[nodiscard]] std::size_t sizeOf(ValueType type);
/// Potree's names: "int8" to "uint64", "float", "double" and "undefined".
[[nodiscard]] std::string_view nameOf(ValueType type);
[[nodiscard]] std::optional<ValueType> typeNamed(std::string_view name);

/// Files with more bytes a point are refused.
inline constexpr std::size_t maxRecordSize = 8192;

/// One field of a point, under its Potree name: "position", "rgb", "intensity", "classification" and so on.
struct Attribute {
  std::string name;
  ValueType type = ValueType::UInt8;
  std::size_t elements = 1;
  std::size_t byteOffset = 0;  ///< Within a record. PointLayout::add sets it.
  /// The range of the raw values, an element each. Only a built scan knows it.
  std::array<double, 3> min{};
  std::array<double, 3> max{};
  /// What a raw value means: raw * scale + offset.
  std::array<double, 3> scale{1, 1, 1};
  std::array<double, 3> offset{};

  [[nodiscard]] std::size_t size() const { return sizeOf(type) * elements; }
  [[nodiscard]] double rawValue(const std::byte* record, std::size_t element = 0) const;
  /// One element as an attribute of its own, in its place. Those of several are named "name 1" and so on.
  [[nodiscard]] Attribute element(std::size_t index) const;
  /// Whether the same bytes mean the same in both.
  [[nodiscard]] bool encodesLike(const Attribute& other) const {
    return type == other.type && scale == other.scale && offset == other.offset;
  }
};

/// The fields of a packed point record. The first is always "position", a StoredPosition.
class PointLayout {
public:
  PointLayout();

  void add(Attribute attribute);
  /// Adds any number of elements under an unused name, as attributes of three at most.
  void addArray(const Attribute& attribute);
  void setRange(std::size_t attribute, std::size_t element, double min, double max);
  [[nodiscard]] std::span<const Attribute> attributes() const { return attributes_; }
  /// Null if there is none of that name.
  [[nodiscard]] const Attribute* find(std::string_view name) const;
  /// `name`, with a number after it if an attribute has that name already.
  [[nodiscard]] std::string unusedName(const std::string& name) const;
  [[nodiscard]] std::size_t recordSize() const { return recordSize_; }

private:
  std::vector<Attribute> attributes_;
  std::size_t recordSize_ = 0;
};

/// "rgb" with the scale that takes its full brightness to `full`.
[[nodiscard]] Attribute colourUpTo(double full, Attribute rgb);
/// The "rgb" value of full brightness, 255 or 65535, decided once for a scan from the attribute's range.
[[nodiscard]] double fullColour(const Attribute& rgb);

[[nodiscard]] inline StoredPosition positionOf(const std::byte* record) {
  StoredPosition position;
  std::memcpy(&position, record, sizeof position);
  return position;
}

}  // namespace lucerna::cloud
