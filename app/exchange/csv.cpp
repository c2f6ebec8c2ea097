#include <QStringDecoder>

#include "app/exchange/csv_text.h"
#include "app/exchange/formats.h"
#include "app/exchange/record_reader.h"

namespace lucerna::app {
namespace {

constexpr std::uint64_t maxCsvBytes = std::uint64_t{1} << 30;
constexpr std::size_t maxFieldColumns = 2'000;
constexpr std::size_t maxRowsAboveHeadings = 30;

QString textOfCsv(const std::filesystem::path& path) {
  const File file(path, File::Mode::Read);
  if (file.size() > maxCsvBytes) throw Error("It is larger than {} MB. Split it.", maxCsvBytes >> 20);
  const std::string bytes = file.text();
  QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
  QString text = decode(bytes);
  if (decode.hasError() || text.contains(QChar()))
    throw Error("It is not Unicode text. Save it as \"CSV UTF-8\".");
  return text;
}

QStringList unguardedRow(CsvRows& rows) {
  QStringList cells = rows.next();
  for (QString& cell : cells) cell = unguarded(cell);
  return cells;
}

struct CsvTable {
  QChar separator;
  QStringList names;
  CsvRows body;
};

/// The headings are the row, near the top, that has most of our columns with one of the usual separators.
CsvTable tableIn(const QString& text) {
  std::optional<CsvTable> best;
  std::size_t mostKnown = 1;
  for (const QChar separator : {u',', u';', u'\t', u'|'}) {
    try {
      for (CsvRows rows(text, separator); !rows.atEnd() && rows.number() <= maxRowsAboveHeadings;) {
        const QStringList names = unguardedRow(rows);
        const Headings headings(names);
        if (headings.knownCount() <= mostKnown ||
            !(headings.placeOf(Column::Title) || headings.placeOf(Column::Id)))
          continue;
        mostKnown = headings.knownCount();
        best = {separator, names, rows};
      }
    } catch (const Error&) {
      continue;  // With the right separator, reading the body reports it.
    }
  }
  if (!best) throw Error("It has no row of headings. Start it with one like title,x,y,z.");
  if (std::cmp_greater(best->names.size(), columnNames.size() + maxFieldColumns))
    throw Error("It has more than {} columns of fields. Remove some.", maxFieldColumns);
  return *best;
}

void forEachRow(const CsvTable& table, const std::function<void(const QStringList&)>& use) {
  for (CsvRows rows = table.body; !rows.atEnd();) {
    const QStringList cells = unguardedRow(rows);
    const auto isBlank = [](const QString& cell) { return cell.trimmed().isEmpty(); };
    if (std::ranges::all_of(cells, isBlank) || cells == table.names) continue;
    inContext([&] { return fmt::format("Row {}", rows.number()); },
              [&] {
                if (!std::ranges::all_of(cells.mid(table.names.size()), isBlank))
                  throw Error(
                      "It has more cells than there are headings. Put quotes around text with a '{}'.",
                      table.separator.toLatin1());
                use(cells);
              });
  }
}

}  // namespace

Notices writeCsv(const Holdings& here, std::ostream& out, Progress& progress) {
  std::map<FieldKey, std::size_t> places;
  out << "\xEF\xBB\xBF" << columnNames.front();  // Excel takes text without this mark for a legacy encoding.
  for (const char* name : std::span(columnNames).subspan(1)) out << ',' << name;
  for (const annotations::Annotation& note : here.notes.annotations) {
    for (const FieldKey& key : fieldKeysOf(note)) {
      if (places.try_emplace(key, places.size()).second) out << ',' << csvCell(guarded(headingOf(key)));
    }
  }
  if (places.size() > maxFieldColumns)
    throw Error("The fields have more than {} names. Export as .jsonld or .geojson.", maxFieldColumns);

  const RecordWriter writer(here.notes);
  for (const annotations::Annotation& note : here.notes.annotations) {
    const auto cells = writer.cellsOf(note);
    for (std::size_t at = 0; at < cells.size(); ++at)
      out << (at == 0 ? "\r\n" : ",")
          << (isFreeText(static_cast<Column>(at)) ? csvCell(guarded(cells.at(at))) : cells.at(at));
    std::vector<std::string> fields(places.size());
    const std::vector<FieldKey> keys = fieldKeysOf(note);
    for (std::size_t at = 0; at < keys.size(); ++at)
      fields[places.at(keys[at])] = csvCell(guarded(note.fields[at].value));
    for (const std::string& field : fields) out << ',' << field;
    progress.advance();
  }
  out << "\r\n";
  return {};
}

void readCsv(const std::filesystem::path& file, Merger& merger, Progress& progress) {
  const QString text = textOfCsv(file);
  const CsvTable table = tableIn(text);
  const Headings headings(table.names);
  RecordReader reader(merger);
  if (table.separator == ';') reader.numbers().trustCommas();
  std::size_t rows = 0;
  forEachRow(table, [&](const QStringList& cells) {
    reader.survey(headings, cells);
    ++rows;
  });
  progress.begin("Reading annotations", rows);
  forEachRow(table, [&](const QStringList& cells) {
    reader.take(headings, cells);
    progress.advance();
  });
}

}  // namespace lucerna::app
