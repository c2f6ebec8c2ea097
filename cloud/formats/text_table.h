#pragma once

#include "cloud/formats/table.h"
#include "cloud/formats/text_fields.h"

namespace lucerna::cloud {

/// The lines that begin within these bytes of a file.
struct TextRange {
  std::uint64_t begin;
  std::uint64_t end;
};

/// What the lines of a text file look like.
struct RowShape {
  Dialect dialect;
  std::size_t fields = 0;       ///< Columns after these are left NaN.
  std::size_t leastFields = 0;  ///< A shorter line is an error.
  bool ignoresMoreFields = false;
  bool hasCountLines = false;  ///< Lines of one whole number are not points.
};

/// Appends the range, cut into blocks.
void appendBlocks(std::vector<TextRange>& blocks, TextRange range);

/// Blank lines, comments and lines without any number are passed over. Throws Error, naming the line, for one
/// that could be misread.
[[nodiscard]] Table textTable(const std::filesystem::path& path, std::vector<Column> columns, RowShape shape,
                              std::vector<TextRange> blocks);

}  // namespace lucerna::cloud
