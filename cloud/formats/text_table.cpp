#include "cloud/formats/text_table.h"

#include "cloud/formats/line_reader.h"

namespace lucerna::cloud {
namespace {

bool isNumber(const Field& field) {
  return field.kind == Field::Kind::Number;
}

class RowParser {
public:
  RowParser(const LineReader& lines, std::span<const Column> columns, const RowShape& shape)
      : lines_(lines), columns_(columns), shape_(shape) {}

  /// False if the line is no point.
  bool parse(std::string_view line, std::span<double> row) {
    if (parsePlainRow(line, shape_.dialect, row)) return true;
    if (uncommented(line).size() != line.size()) return false;
    splitFields(line, shape_.dialect, fields_);
    if (isRemark()) return false;
    checkLength(line);
    std::ranges::fill(row, NAN);
    for (std::size_t i = 0; i < std::min(fields_.size(), row.size()); ++i) {
      row[i] = fields_[i].value;
      if (fields_[i].kind != Field::Kind::Malformed || columns_[i].name.empty()) continue;
      throw lines_.badLine(
          fmt::format("has '{:.40}', which is not a number like the others. Write all numbers as in 1234{}5.",
                      fields_[i].text, shape_.dialect.decimalMark));
    }
    return true;
  }

private:
  /// A repeated header, a footer such as "Total 20", or the count that starts a scan.
  [[nodiscard]] bool isRemark() const {
    if (fields_.empty()) return true;
    if (shape_.hasCountLines && fields_.size() == 1 && countIn(fields_[0].text)) return true;
    if (fields_[0].kind != Field::Kind::Word) return false;
    return std::ranges::count_if(fields_, isNumber) < (columns_[0].name.empty() ? 1 : 2) &&
           std::ranges::count(fields_, Field::Kind::Malformed, &Field::kind) < 2;
  }

  void checkLength(std::string_view line) const {
    const bool last = lines_.offset() == lines_.fileSize();
    const char separator = shape_.dialect.separator;
    const std::size_t cells = separator == ' ' ? fields_.size() : std::ranges::count(line, separator) + 1;
    if (cells < shape_.leastFields) {
      throw lines_.badLine(
          fmt::format("has {} of {} values. {}", fields_.size(), shape_.fields,
                      last ? "The file seems cut short: copy it again." : "Complete or remove that line."));
    }
    if (fields_.size() > shape_.fields && !shape_.ignoresMoreFields && isNumber(fields_[shape_.fields])) {
      throw lines_.badLine(
          fmt::format("has {} values where the others have {}. Give every line the same columns.",
                      fields_.size(), shape_.fields));
    }
  }

  const LineReader& lines_;
  std::span<const Column> columns_;
  RowShape shape_;
  std::vector<Field> fields_;
};

}  // namespace

void appendBlocks(std::vector<TextRange>& blocks, TextRange range) {
  constexpr std::uint64_t blockBytes = 4 << 20;
  for (std::uint64_t at = range.begin; at < range.end; at += blockBytes) {
    blocks.push_back({at, std::min(at + blockBytes, range.end)});
  }
}

Table textTable(const std::filesystem::path& path, std::vector<Column> columns, RowShape shape,
                std::vector<TextRange> blocks) {
  Table table{.columns = columns, .blockCount = blocks.size()};
  table.read = [path, columns = std::move(columns), shape, blocks = std::move(blocks)](std::size_t block,
                                                                                       const RowSink& sink) {
    const std::size_t width = columns.size();
    std::vector<double> rows(pieceBytes / sizeof(double) / width * width, NAN);
    std::size_t filled = 0;
    LineReader lines(path, blocks[block].begin);
    RowParser parser(lines, columns, shape);
    while (lines.offset() < blocks[block].end) {
      const std::optional<std::string_view> line = lines.next();
      if (!line) break;
      if (parser.parse(*line, {&rows[filled], shape.fields})) filled += width;
      if (filled == rows.size()) sink({rows.data(), std::exchange(filled, 0)});
    }
    sink({rows.data(), filled});
  };
  return table;
}

}  // namespace lucerna::cloud
