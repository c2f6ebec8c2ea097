#include "cloud/formats/line_reader.h"

#include <algorithm>
#include <charconv>
#include <tuple>
#include <utility>

#include "cloud/bad_file.h"

namespace lucerna::cloud {
namespace {

constexpr std::size_t longestLine = 128 << 10;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view blanks = " \t";

}  // namespace

LineReader::LineReader(const std::filesystem::path& path, std::uint64_t offset)
    : file_(path, File::Mode::Read),
      fileSize_(file_.size()),
      bufferOffset_(offset == 0 ? 0 : std::min(offset - 1, fileSize_)) {
  refill();
  if (offset > 0) std::ignore = next();
  if (offset == 0 && buffer_.starts_with(byteOrderMark)) position_ = byteOrderMark.size();
}

void LineReader::refill() {
  bufferOffset_ += std::exchange(position_, 0);
  buffer_.resize(std::min<std::uint64_t>(longestLine, fileSize_ - bufferOffset_));
  file_.read(bufferOffset_, std::as_writable_bytes(std::span(buffer_)));
  nextReturn_ = buffer_.find('\r');
  nextFeed_ = buffer_.find('\n');
}

std::optional<std::string_view> LineReader::next() {
  if (offset() == fileSize_) return std::nullopt;
  const std::string_view text = buffer_;
  if (nextReturn_ < position_) nextReturn_ = text.find('\r', position_);
  if (nextFeed_ < position_) nextFeed_ = text.find('\n', position_);
  const std::size_t end = std::min({nextReturn_, nextFeed_, text.size()});
  if (end + 1 >= text.size() && bufferOffset_ + text.size() < fileSize_) {
    if (position_ == 0)
      throw badFile(file_.path(),
                    "it is not made of lines of text. Check that its extension names its format.");
    refill();
    return next();
  }
  const std::string_view line = text.substr(position_, end - position_);
  position_ = std::min(text.size(), end + (end == nextReturn_ && end + 1 == nextFeed_ ? 2 : 1));
  return line;
}

std::optional<std::string_view> LineReader::nextFilled() {
  std::optional<std::string_view> line = next();
  while (line && trimmed(*line).empty()) line = next();
  return line;
}

std::uint64_t LineReader::skipFilled(std::uint64_t count) {
  std::uint64_t skipped = 0;
  while (skipped < count && nextFilled()) ++skipped;
  return skipped;
}

Error LineReader::badLine(std::string_view causeAndRemedy) const {
  std::uint64_t number = 0;
  for (LineReader lines(file_.path()); lines.offset() < offset() && lines.next();) ++number;
  return badFile(file_.path(), "line {} {}", number, causeAndRemedy);
}

std::string_view trimmed(std::string_view text) {
  const auto blank = [](char letter) { return letter == ' ' || letter == '\t'; };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> wordsOf(std::string_view line) {
  std::vector<std::string_view> words;
  for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().size()))) {
    words.push_back(line.substr(0, line.find_first_of(blanks)));
  }
  return words;
}

std::optional<std::uint64_t> countIn(std::string_view text) {
  text = trimmed(text);
  std::uint64_t count = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), count);
  return failure == std::errc() && end == text.data() + text.size() ? std::optional(count) : std::nullopt;
}

}  // namespace lucerna::cloud
