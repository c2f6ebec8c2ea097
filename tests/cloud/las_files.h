#pragma once

#include "cloud/formats/las_header.h"
#include "tests/cloud/import_fixture.h"

namespace lucerna::tests {

/// The header of a LAS file of that point format, whose bounds are all zero.
inline cloud::las::Header lasHeader(int format, const Quantisation& quantisation = {},
                                    const std::string& crs = "") {
  return {.info = {.bounds = Box(Vector::Zero()),
                   .quantisation = quantisation,
                   .layout = cloud::las::Format{format}.layout(),
                   .crs = crs},
          .format = {format}};
}

inline std::string lasFile(cloud::las::Header header, const Records& records) {
  header.info.points = records.size();
  const std::vector<std::byte> bytes = headerBytes(header);
  std::string file(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  for (const std::string& record : records) file += record;
  return file;
}

/// A record of point format 2.
inline std::string colouredRecord(StoredPosition position, std::uint16_t red) {
  return packed(position, std::uint64_t{0}, red, 0);
}

}  // namespace lucerna::tests
