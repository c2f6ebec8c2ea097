#pragma once

#include "cloud/point_layout.h"

namespace lucerna::cloud {

/// What precedes each piece of the CRS in the headers that we write.
inline constexpr std::string_view plyCrsComment = "comment crs ";

/// PLY's first names for its types. Files also use the later ones, which are those of `nameOf`.
inline constexpr std::array<std::pair<std::string_view, ValueType>, 10> plyTypes{
    {{"char", ValueType::Int8},
     {"uchar", ValueType::UInt8},
     {"short", ValueType::Int16},
     {"ushort", ValueType::UInt16},
     {"int", ValueType::Int32},
     {"uint", ValueType::UInt32},
     {"float", ValueType::Float},
     {"double", ValueType::Double},
     {"float32", ValueType::Float},
     {"float64", ValueType::Double}}};

}  // namespace lucerna::cloud
