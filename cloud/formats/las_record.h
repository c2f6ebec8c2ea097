#pragma once

#include "cloud/point_layout.h"

/// LAS point records, after ASPRS LAS 1.4 R15. A scan's record is the LAS record with its bit fields spread
/// over five bytes, so nothing is lost either way.
namespace lucerna::cloud::las {

/// A point data record format, 0 to 10.
struct Format {
  int number = 0;

  [[nodiscard]] bool extended() const { return number >= 6; }
  [[nodiscard]] bool hasTime() const { return number != 0 && number != 2; }
  [[nodiscard]] bool hasColour() const { return (0b101'1010'1100 >> number & 1) != 0; }
  [[nodiscard]] bool hasInfrared() const { return number == 8 || number == 10; }
  [[nodiscard]] bool hasWaveform() const { return (0b110'0011'0000 >> number & 1) != 0; }

  /// A scan's attributes for this format, without extra bytes.
  [[nodiscard]] PointLayout layout() const;
  /// How much longer a scan's record is than the LAS record.
  [[nodiscard]] std::size_t growth() const { return extended() ? 2 : 3; }
  /// Of the LAS record, without extra bytes.
  [[nodiscard]] std::size_t recordSize() const { return layout().recordSize() - growth(); }
};

/// From LAS records of `lasSize` bytes to a scan's.
void unpack(Format format, std::size_t lasSize, std::span<const std::byte> las,
            std::vector<std::byte>& records);
/// The reverse.
void pack(Format format, std::size_t lasSize, std::span<const std::byte> records,
          std::vector<std::byte>& las);

}  // namespace lucerna::cloud::las
