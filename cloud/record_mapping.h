#pragma once

#include "cloud/point_layout.h"

namespace lucerna::cloud {

/// Makes records of one layout from those of another. Fields that nothing is carried to are zero.
class RecordMapping {
public:
  RecordMapping(std::size_t fromSize, std::size_t toSize) : fromSize_(fromSize), toSize_(toSize) {}

  /// Carries the elements that both have. Where their types, scales or offsets differ, what the values mean
  /// is kept as nearly as the new type allows.
  void carry(const Attribute& from, const Attribute& to);
  void apply(std::span<const std::byte> from, std::vector<std::byte>& to) const;

private:
  struct Copy {
    std::size_t from;
    std::size_t to;
    std::size_t size;
  };
  struct Conversion {
    Attribute from;
    Attribute to;
  };

  std::size_t fromSize_;
  std::size_t toSize_;
  std::vector<Copy> copies_;
  std::vector<Conversion> conversions_;
};

}  // namespace lucerna::cloud
