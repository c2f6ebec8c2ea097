#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/file.h"

namespace lucerna::cloud {

/// Reads the lines of a file in turn, whether they end in LF, CRLF or CR.
class LineReader {
public:
  /// Starts at the first line that begins at or after `offset`.
  explicit LineReader(const std::filesystem::path& path, std::uint64_t offset = 0);

  /// The next line without its ending, valid until the next call. Nothing at the end of the file.
  [[nodiscard]] std::optional<std::string_view> next();
  /// The same, passing over blank lines.
  [[nodiscard]] std::optional<std::string_view> nextFilled();
  /// Passes over up to `count` lines that are not blank, and returns how many there were.
  std::uint64_t skipFilled(std::uint64_t count);

  /// Where the next line begins.
  [[nodiscard]] std::uint64_t offset() const { return bufferOffset_ + position_; }
  [[nodiscard]] std::uint64_t fileSize() const { return fileSize_; }
  /// The failure for the line last read. It names the line by its number.
  [[nodiscard]] Error badLine(std::string_view causeAndRemedy) const;

private:
  void refill();

  File file_;
  std::uint64_t fileSize_;
  std::uint64_t bufferOffset_;
  std::string buffer_;
  std::size_t position_ = 0;
  std::size_t nextReturn_ = 0;  ///< The first CR in the buffer from `position_`, if not less than that.
  std::size_t nextFeed_ = 0;
};

[[nodiscard]] std::string_view trimmed(std::string_view text);
/// The runs between spaces and tabs.
[[nodiscard]] std::vector<std::string_view> wordsOf(std::string_view line);
/// Nothing unless the text is a whole number from 0.
[[nodiscard]] std::optional<std::uint64_t> countIn(std::string_view text);

}  // namespace lucerna::cloud
