#include "cloud/record_mapping.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "cloud/bytes.h"

namespace lucerna::cloud {
namespace {

template <class Value>
Value nearest(double value) {
  if constexpr (std::is_integral_v<Value>) {
    using Limits = std::numeric_limits<Value>;
    if (std::isnan(value)) return 0;
    if (value >= static_cast<double>(Limits::max())) return Limits::max();
    return static_cast<Value>(
        std::max(value + std::copysign(0.5, value), static_cast<double>(Limits::lowest())));
  } else {
    return static_cast<Value>(value);
  }
}

}  // namespace

void RecordMapping::carry(const Attribute& from, const Attribute& to) {
  for (std::size_t element = 0; element < std::min(from.elements, to.elements); ++element) {
    const Attribute source = from.element(element);
    const Attribute target = to.element(element);
    if (!source.encodesLike(target)) {
      conversions_.push_back({source, target});
    } else if (!copies_.empty() && copies_.back().from + copies_.back().size == source.byteOffset &&
               copies_.back().to + copies_.back().size == target.byteOffset) {
      copies_.back().size += source.size();
    } else {
      copies_.push_back({source.byteOffset, target.byteOffset, source.size()});
    }
  }
}

void RecordMapping::apply(std::span<const std::byte> from, std::vector<std::byte>& to) const {
  const std::size_t count = from.size() / fromSize_;
  to.assign(count * toSize_, std::byte{});
  for (const Copy& copy : copies_) {
    for (std::size_t i = 0; i < count; ++i)
      std::memcpy(&to[i * toSize_ + copy.to], &from[i * fromSize_ + copy.from], copy.size);
  }
  std::vector<double> values(count);
  for (const Conversion& conversion : conversions_) {
    const Attribute& source = conversion.from;
    const Attribute& target = conversion.to;
    visitType(source.type, [&]<class Value>(Value) {
      for (std::size_t i = 0; i < count; ++i) {
        values[i] =
            static_cast<double>(load<Value>(&from[i * fromSize_ + source.byteOffset])) * source.scale[0] +
            source.offset[0];
      }
    });
    visitType(target.type, [&]<class Value>(Value) {
      for (std::size_t i = 0; i < count; ++i) {
        store(&to[i * toSize_ + target.byteOffset],
              nearest<Value>((values[i] - target.offset[0]) / target.scale[0]));
      }
    });
  }
}

}  // namespace lucerna::cloud
