#include <map>
#include <ranges>

#include "cloud/formats/column_names.h"
#include "cloud/formats/guess_columns.h"
#include "cloud/formats/line_reader.h"
#include "cloud/formats/text_table.h"

namespace lucerna::cloud {
namespace {

struct Line {
  std::uint64_t offset;
  std::string text;
  std::vector<Field> fields;

  [[nodiscard]] bool isComment() const { return uncommented(text).size() != text.size(); }
  [[nodiscard]] std::size_t numbers() const {
    return std::ranges::count(fields, Field::Kind::Number, &Field::kind);
  }
  [[nodiscard]] bool isPoint() const { return !isComment() && numbers() >= 3; }
};

/// The start of the file, from which its form is learnt.
std::vector<Line> firstLines(const std::filesystem::path& path) {
  constexpr std::size_t mostLines = 2000;
  constexpr std::uint64_t mostBytes = 1 << 20;
  std::vector<Line> sample;
  LineReader lines(path);
  while (sample.size() < mostLines && lines.offset() < mostBytes) {
    const std::uint64_t offset = sample.empty() ? 0 : lines.offset();
    const std::optional<std::string_view> line = lines.next();
    if (!line) break;
    if (line->find('\0') != std::string_view::npos) {
      throw badFile(path, "it is not plain text. If it is UTF-16 or a spreadsheet, save it as CSV in UTF-8.");
    }
    sample.push_back({offset, std::string(*line)});
  }
  return sample;
}

/// Splits the lines in the dialect that finds the most numbers in them.
Dialect splitInBestDialect(std::vector<Line>& lines) {
  const auto split = [&](Dialect dialect) {
    std::size_t numbers = 0;
    for (Line& line : lines) {
      splitFields(line.text, dialect, line.fields);
      if (line.isPoint()) numbers += line.numbers();
    }
    return numbers;
  };
  Dialect best;
  std::size_t most = 0;
  for (const char separator : {';', '\t', '|', ',', ' '}) {
    if (std::ranges::none_of(
            lines, [&](const Line& line) { return line.text.find(separator) != std::string::npos; }))
      continue;
    for (const char decimalMark : {'.', ','}) {
      const std::size_t numbers = split({separator, decimalMark});
      if (numbers > most) best = {separator, decimalMark};
      most = std::max(most, numbers);
    }
  }
  split(best);
  return best;
}

/// The first line with numbers wherever most lines have them, up to the third. A title may hold numbers too.
std::size_t firstPointLine(std::span<const Line> lines) {
  const auto pattern = [](const Line& line) {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < line.fields.size() && columns.size() < 3; ++i) {
      if (line.fields[i].kind != Field::Kind::Word) columns.push_back(i);
    }
    return columns;
  };
  std::map<std::vector<std::size_t>, std::size_t> counts;
  for (const Line& line : lines) {
    if (line.isPoint()) ++counts[pattern(line)];
  }
  if (counts.empty()) return lines.size();
  const auto usual =
      std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
  return std::ranges::find_if(lines,
                              [&](const Line& line) {
                                return !line.isComment() && line.numbers() > 0 && pattern(line) == usual;
                              }) -
         lines.begin();
}

/// Lines just above `first` that differ from it by a word in place of one number, such as "n/a", are not
/// titles but points to be skipped and counted. Returns the topmost.
std::size_t firstRowLine(std::span<const Line> lines, std::size_t first) {
  const Line& model = lines[first];
  const auto isSpoiltPoint = [&](const Line& line) {
    return !line.isComment() && line.fields.size() == model.fields.size() && line.numbers() >= 2 &&
           line.numbers() + 1 == model.numbers();
  };
  while (first > 0 && isSpoiltPoint(lines[first - 1])) --first;
  return first;
}

/// Also one such as 1,234 where the point is the decimal mark. Its line is refused later, which is better
/// than losing its column.
bool isMeantAsNumber(const Field& field) {
  const auto isMark = [](char letter) { return letter == '.' || letter == ','; };
  return field.kind == Field::Kind::Number ||
         (field.kind == Field::Kind::Malformed && std::ranges::count_if(field.text, isMark) == 1 &&
          field.text.find_first_not_of("+-.,0123456789") == std::string_view::npos);
}

/// A column holds numbers if it has any, and its other entries do not outnumber them.
ColumnSamples samplesOf(std::span<const Line> lines) {
  std::map<std::size_t, std::size_t> lengths;
  for (const Line& line : lines) lengths[line.fields.size()] += line.isPoint() ? 1 : 0;
  const std::size_t width =
      std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; })->first;
  ColumnSamples samples(width);
  for (std::size_t column = 0; column < width; ++column) {
    std::ptrdiff_t balance = 0;
    for (const Line& line : lines) {
      if (!line.isPoint()) continue;
      const Field field = column < line.fields.size() ? line.fields[column] : Field{Field::Kind::Empty, NAN};
      samples[column].push_back(field.value);
      if (field.kind != Field::Kind::Empty) balance += isMeantAsNumber(field) ? 1 : -1;
    }
    const auto isMissing = [](double value) { return std::isnan(value); };
    if (balance < 0 || (balance == 0 && std::ranges::all_of(samples[column], isMissing)))
      samples[column].clear();
  }
  return samples;
}

std::vector<std::string> namesIn(const Line& line, Dialect dialect) {
  std::vector<Field> fields;
  splitFields(uncommented(line.text), dialect, fields);
  if (fields.size() == 1) splitFields(uncommented(line.text), {}, fields);
  std::vector<std::string> names;
  for (const Field& field : fields) {
    const bool unit =
        dialect.separator == ' ' && (field.text.starts_with('(') || field.text.starts_with('['));
    if (!unit) names.push_back(usualName(field.text));
  }
  return names;
}

/// From the nearest line above the points that names their coordinates, if one does.
std::optional<std::vector<std::string>> headerNames(std::span<const Line> above, Dialect dialect,
                                                    const ColumnSamples& samples) {
  for (const Line& line : std::views::reverse(above)) {
    std::vector<std::string> names = namesIn(line, dialect);
    const std::optional<CoordinateColumns> found = findCoordinates(names);
    // Spaces within names would shift them against the columns.
    const bool aligned = dialect.separator != ' ' || names.size() <= samples.size();
    if (!found || !aligned || std::ranges::max(found->xyz) >= samples.size()) continue;
    names.resize(std::max(names.size(), samples.size()));
    for (std::size_t column = 0; column < names.size(); ++column) {
      if (names[column].empty()) names[column] = "column " + std::to_string(column + 1);
      const bool coordinate = std::ranges::count(found->xyz, column) != 0;
      if (column < samples.size() && samples[column].empty() && !coordinate) names[column].clear();
    }
    return names;
  }
  return std::nullopt;
}

/// Digits before the columns taken for coordinates may be the true coordinates, in a form that we cannot
/// read.
void refuseDoubtfulColumns(const std::filesystem::path& path, const Line& first,
                           std::span<const std::string> names) {
  for (std::size_t i = 0; i < std::min(names.size(), first.fields.size()) && names[i] != "z"; ++i) {
    if (first.fields[i].kind != Field::Kind::Malformed) continue;
    throw badFile(path,
                  "'{:.40}' is not a number like the others. Write all numbers as in 1234.5, or name the "
                  "columns X, Y and Z in a first line.",
                  first.fields[i].text);
  }
}

}  // namespace

std::unique_ptr<PointSource> readText(const Reading& reading) {
  std::vector<Line> lines = firstLines(reading.path);
  const Dialect dialect = splitInBestDialect(lines);
  const std::size_t first = firstPointLine(lines);
  if (first == lines.size()) {
    throw badFile(reading.path,
                  "it holds no points. Each line needs the numbers x, y and z, with spaces, tabs, commas or "
                  "semicolons between.");
  }
  const auto above = std::span(lines).first(firstRowLine(lines, first));
  const ColumnSamples samples = samplesOf(std::span(lines).subspan(first));
  if (samples.size() > maxColumns) throw tooManyColumns(reading.path);
  std::optional<std::vector<std::string>> names = headerNames(above, dialect, samples);
  if (!names) {
    names = guessColumns(samples);
    refuseDoubtfulColumns(reading.path, lines[first], *names);
  }

  std::vector<Column> columns;
  RowShape shape{.dialect = dialect, .fields = names->size(), .hasCountLines = true};
  for (const std::string& name : *names) {
    columns.push_back({name});
    if (!name.empty() && columns.size() <= samples.size()) shape.leastFields = columns.size();
  }
  std::vector<TextRange> blocks;
  appendBlocks(blocks, {lines[above.size()].offset, std::filesystem::file_size(reading.path)});
  Table table = textTable(reading.path, std::move(columns), shape, std::move(blocks));
  const bool pts = lowerCase(reading.path.extension().string()) == ".pts";
  for (const Line& line : above) {
    if (pts) table.declaredRows = countIn(line.text).value_or(table.declaredRows);
  }
  return pointsOf(std::move(table), reading);
}

}  // namespace lucerna::cloud
