#include "app/exchange/record_reader.h"

#include <QUuid>

namespace lucerna::app {
namespace {

/// Spreadsheets and GIS programs round what they save.
constexpr double sameSpotMetres = 0.001;
constexpr double sameGeometryMetres = 0.01;

/// Keeps what differs only as saving a spreadsheet makes it differ. Returns whether it changed the text.
bool setUnlessAlike(std::string& text, QString cell) {
  const auto plain = [](QString one) { return one.replace("\r\n", "\n").trimmed(); };
  if (!text.empty() && plain(QString::fromStdString(text)) == plain(cell)) return false;
  text = cell.replace("\r\n", "\n").toStdString();
  return true;
}

void setFields(annotations::Annotation& note, const std::vector<std::pair<FieldKey, QString>>& cells) {
  const std::vector<FieldKey> keys = fieldKeysOf(note);
  std::vector<std::size_t> emptied;
  for (const auto& [key, cell] : cells) {
    const auto at = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
    if (at == keys.size()) {
      if (!cell.isEmpty()) setUnlessAlike(note.fields.emplace_back(annotations::Field{key.name}).value, cell);
    } else if (std::string& value = note.fields[at].value; !cell.isEmpty()) {
      setUnlessAlike(value, cell);
    } else if (!QString::fromStdString(value).trimmed().isEmpty() && std::ranges::count(emptied, at) == 0) {
      emptied.push_back(at);
    }
  }
  std::ranges::sort(emptied, std::greater());
  for (const std::size_t at : emptied)
    note.fields.erase(note.fields.begin() + static_cast<std::ptrdiff_t>(at));
}

}  // namespace

struct RecordReader::Record {
  const Headings& headings;
  const QStringList& cells;

  [[nodiscard]] const QString* cell(Column column) const {
    const auto place = headings.placeOf(column);
    return place && *place < cells.size() ? &cells[*place] : nullptr;
  }
  /// Empty if there is none.
  [[nodiscard]] QString word(Column column) const {
    const QString* found = cell(column);
    return found != nullptr ? found->trimmed() : QString();
  }
};

void RecordReader::survey(const Headings& headings, const QStringList& cells) {
  for (const Column column : {Column::X, Column::Y, Column::Z, Column::Longitude, Column::Latitude})
    numbers_.learn(Record{headings, cells}.word(column));
}

std::optional<Spot> RecordReader::spotOf(const Record& record, std::optional<Spot> geometry) {
  const auto number = [&](Column column) { return numbers_.numberOf(record.word(column)); };
  const auto height = record.word(Column::Z).isEmpty() ? std::nullopt : std::optional(number(Column::Z));
  const auto spot = [&](Column east, Column north) -> std::optional<Spot> {
    if (record.word(east).isEmpty() && record.word(north).isEmpty()) return {};
    if (record.word(east).isEmpty() || record.word(north).isEmpty())
      throw Error("It has only half of its position. Fill in the other.");
    return Spot{{number(east), number(north)}, height};
  };
  std::optional<Spot> given = spot(Column::X, Column::Y);
  if (!given && !geometry) geometry = spot(Column::Longitude, Column::Latitude);
  if (!geometry) return given;

  const World& world = merger_.here().world;
  if (!toWorld_) toWorld_.emplace(sourceCrs_, world.crs);
  if (!toWorld_->exists()) {
    if (given) return given;
    throw Error(
        "Its place cannot be converted, as the project has no coordinate system that fits. Give it x, y and "
        "z.");
  }
  const Vector at = (*toWorld_)({geometry->plan.x(), geometry->plan.y(), geometry->height.value_or(0)});
  Spot converted{at.head<2>(), geometry->height ? std::optional(at.z()) : height};
  if (!given) return converted;
  const Vector apart(given->plan.x() - at.x(), given->plan.y() - at.y(),
                     height.value_or(at.z()) - converted.height.value_or(at.z()));
  const bool agrees = world.toScene(apart).norm() < sameGeometryMetres && (height || !geometry->height);
  return agrees ? *given : converted;
}

void RecordReader::setProperties(const Record& record, annotations::Annotation& note) {
  const auto text = [&](Column column, std::string& value) {
    const QString* cell = record.cell(column);
    return cell != nullptr && setUnlessAlike(value, *cell);
  };
  const auto value = [&](Column column, auto& property, auto read) {
    if (const QString word = record.word(column); !word.isEmpty()) property = read(word);
  };
  std::string group = writer_.cellsOf(note).at(static_cast<std::size_t>(Column::Group));
  const bool wasGrouped = !group.empty();
  if (text(Column::Group, group) && (wasGrouped || !group.empty()))
    note.group = group.empty() ? std::nullopt : std::optional(merger_.groupNamed(group));
  text(Column::Title, note.title);
  const std::string before = note.text;
  if (text(Column::Text, note.text)) {  // Styles stay as far as the text does.
    const auto same = std::ranges::mismatch(before, note.text).in1 - before.begin();
    std::erase_if(note.styles, [same](const annotations::TextStyle& style) { return style.end > same; });
  }
  text(Column::Type, note.type);
  text(Column::Author, note.created.author);
  text(Column::ModifiedBy, note.modified.author);
  value(Column::Priority, note.priority, priorityOf);
  value(Column::Published, note.published, truthOf);
  value(Column::Visible, note.visible, truthOf);
  value(Column::Colour, note.colour, colourOf);
  value(Column::Created, note.created.time, timeOf);
  value(Column::Modified, note.modified.time, timeOf);
}

void RecordReader::take(const Headings& headings, const QStringList& cells,
                        const std::optional<Spot>& geometry) {
  const Record record{headings, cells};
  const std::optional<Spot> spot = spotOf(record, geometry);
  const QString idCell = record.word(Column::Id);
  const QUuid uuid(idCell);
  const auto lacksPlace = [] {
    return Error("It has no position. Give it x and y, or longitude and latitude.");
  };
  if (uuid.isNull() && !spot) throw lacksPlace();
  const AnnotationId id =
      uuid.isNull()
          ? merger_.identify(record.word(Column::Title).toStdString(), {spot->plan.x(), spot->plan.y(), 0})
          : AnnotationId::parse(uuid.toString(QUuid::WithoutBraces).toStdString());
  const bool isNew = merger_.find(id) == nullptr;
  if (isNew && !spot) throw lacksPlace();

  annotations::Annotation note = merger_.start(id);
  setProperties(record, note);
  std::vector<std::pair<FieldKey, QString>> fields;
  // A number such as 17 is unique in its file at best.
  if (uuid.isNull() && !idCell.isEmpty()) fields.emplace_back(FieldKey{"id"}, idCell);
  for (const auto& [key, place] : headings.fields()) {
    if (place < cells.size() && !(isNew && cells[place].isEmpty())) fields.emplace_back(key, cells[place]);
  }
  setFields(note, fields);
  if (spot) {
    const Vector position(spot->plan.x(), spot->plan.y(), spot->height.value_or(note.position.z()));
    if (isNew || merger_.here().world.toScene(position - note.position).norm() > sameSpotMetres)
      note.position = position;
    if (isNew && !spot->height)
      merger_.notice("Put at the scans' middle height, for want of one", note.title);
  }
  merger_.take(std::move(note));
}

}  // namespace lucerna::app
