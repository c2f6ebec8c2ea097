#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cloud/point_layout.h"

/// The structures of ASPRS LAS 1.4 R15, byte for byte.
namespace lucerna::cloud::las {

#pragma pack(push, 1)
/// Earlier versions end sooner.
struct PublicHeader {
  char signature[4];
  std::uint16_t sourceId;
  std::uint16_t encoding;
  char projectId[16];
  std::uint8_t versionMajor;
  std::uint8_t versionMinor;
  char system[32];
  char software[32];
  std::uint16_t day;
  std::uint16_t year;
  std::uint16_t headerSize;
  std::uint32_t pointsOffset;
  std::uint32_t records;
  std::uint8_t format;
  std::uint16_t pointSize;
  std::uint32_t legacyPoints;
  std::uint32_t legacyPointsByReturn[5];
  double scale[3];
  double offset[3];
  double maxAndMin[3][2];
  std::uint64_t waveformOffset;
  std::uint64_t extendedRecordsOffset;
  std::uint32_t extendedRecords;
  std::uint64_t points;
  std::uint64_t pointsByReturn[15];
};

/// `Length` has 16 bits before the points, and 64 after them.
template <class Length>
struct RecordHeader {
  std::uint16_t reserved;
  char user[16];
  std::uint16_t id;
  Length length;
  char description[32];
};

struct ExtraBytes {
  std::uint16_t reserved;
  std::uint8_t type;     ///< From 1, an index into `extraTypes`, plus 10 for each further element.
  std::uint8_t options;  ///< For type 0, the number of untyped bytes.
  char name[32];
  char noDataAndRange[76];
  double scale[3];
  double offset[3];
  char description[32];
};
#pragma pack(pop)
static_assert(sizeof(PublicHeader) == 375 && sizeof(RecordHeader<std::uint16_t>) == 54 &&
              sizeof(ExtraBytes) == 192);

inline constexpr std::uint16_t standardTimeBit = 1;
inline constexpr std::uint16_t wktBit = 16;
inline constexpr std::uint8_t compressedBit = 128;
inline constexpr std::uint8_t hasScaleBit = 8;
inline constexpr std::uint8_t hasOffsetBit = 16;
inline constexpr std::array extraTypes{
    ValueType::UInt8, ValueType::Int8,   ValueType::UInt16, ValueType::Int16, ValueType::UInt32,
    ValueType::Int32, ValueType::UInt64, ValueType::Int64,  ValueType::Float, ValueType::Double};

/// Whose a variable-length record is, and its number.
using RecordKind = std::pair<std::string_view, std::uint16_t>;
inline constexpr RecordKind wktKind{"LASF_Projection", 2112};
inline constexpr RecordKind geoKeysKind{"LASF_Projection", 34735};
inline constexpr RecordKind geoDoublesKind{"LASF_Projection", 34736};
inline constexpr RecordKind extraBytesKind{"LASF_Spec", 4};
inline constexpr RecordKind laszipKind{"laszip encoded", 22204};

}  // namespace lucerna::cloud::las
