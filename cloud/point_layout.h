#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/stored_position.h"

namespace lucerna::cloud {

enum class ValueType { Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64, Float, Double, Undefined };

/// Bytes of one value.
[[nodiscard]] std::size_t sizeOf(ValueType type);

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
};

/// The fields of a packed point record. The first is always "position", a StoredPosition.
class PointLayout {
public:
  PointLayout();

  void add(Attribute attribute);
  [[nodiscard]] std::span<const Attribute> attributes() const { return attributes_; }
  /// Null if there is none of that name.
  [[nodiscard]] const Attribute* find(std::string_view name) const;
  [[nodiscard]] std::size_t recordSize() const { return recordSize_; }

private:
  std::vector<Attribute> attributes_;
  std::size_t recordSize_ = 0;
};

[[nodiscard]] inline StoredPosition positionOf(const std::byte* record) {
  StoredPosition position;
  std::memcpy(&position, record, sizeof position);
  return position;
}

}  // namespace lucerna::cloud
