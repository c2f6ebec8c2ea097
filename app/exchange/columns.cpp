#include "app/exchange/columns.h"

#include <fmt/core.h>

#include <QHash>
#include <QRegularExpression>

#include "annotations/json.h"
#include "app/exchange/values.h"

namespace lucerna::app {
namespace {

QString plainHeading(const QString& name) {
  QString plain = name.toLower();
  plain.removeIf([](QChar next) { return next.isSpace() || next == '_' || next == '-'; });
  return plain;
}

const QHash<QString, Column>& ownHeadings() {
  static const auto headings = [] {
    QHash<QString, Column> all;
    for (std::size_t at = 0; at < columnNames.size(); ++at)
      all.insert(plainHeading(columnNames.at(at)), static_cast<Column>(at));
    return all;
  }();
  return headings;
}

/// These count only where the column's own name is missing. "Height" is more often that of a find.
const QHash<QString, Column>& otherHeadings() {
  static const QHash<QString, Column> headings{
      {"name", Column::Title},    {"label", Column::Title},   {"description", Column::Text},
      {"color", Column::Colour},  {"easting", Column::X},     {"northing", Column::Y},
      {"elevation", Column::Z},   {"altitude", Column::Z},    {"longitude", Column::Longitude},
      {"lon", Column::Longitude}, {"lng", Column::Longitude}, {"latitude", Column::Latitude},
      {"lat", Column::Latitude}};
  return headings;
}

QRegularExpressionMatch asMarkedField(const QString& heading) {
  static const QRegularExpression marked(
      R"(^field(?: ([1-9]\d{0,3}))?:(.*)\z)",
      QRegularExpression::DotMatchesEverythingOption | QRegularExpression::CaseInsensitiveOption);
  return marked.match(heading);
}

}  // namespace

bool isFreeText(Column column) {
  using enum Column;
  return std::ranges::count(std::array{Title, Text, Type, Group, Author, ModifiedBy}, column) > 0;
}

std::vector<FieldKey> fieldKeysOf(const annotations::Annotation& annotation) {
  std::map<std::string_view, int> seen;
  std::vector<FieldKey> keys;
  keys.reserve(annotation.fields.size());
  for (const annotations::Field& field : annotation.fields) keys.push_back({field.name, ++seen[field.name]});
  return keys;
}

std::string headingOf(const FieldKey& field) {
  if (field.ordinal > 1) return fmt::format("field {}:{}", field.ordinal, field.name);
  const QString name = QString::fromStdString(field.name);
  const bool misleads =
      name.isEmpty() || ownHeadings().contains(plainHeading(name)) || asMarkedField(name).hasMatch();
  return misleads ? "field:" + field.name : field.name;
}

Headings::Headings(const QStringList& names) {
  std::vector<bool> isKnown(names.size());
  for (const auto* headings : {&ownHeadings(), &otherHeadings()}) {
    const bool hasPlan = placeOf(Column::X) && placeOf(Column::Y);
    for (qsizetype at = 0; at < names.size(); ++at) {
      const auto found = headings->find(plainHeading(names[at]));
      if (found == headings->end() || placeOf(*found) || (hasPlan && *found >= Column::Longitude)) continue;
      places_.at(static_cast<std::size_t>(*found)) = at;
      isKnown[at] = true;
    }
  }
  std::map<std::string, int> seen;
  for (qsizetype at = 0; at < names.size(); ++at) {
    if (isKnown[at]) continue;
    const QRegularExpressionMatch marked = asMarkedField(names[at]);
    const std::string name = marked.hasMatch()     ? marked.captured(2).toStdString()
                             : names[at].isEmpty() ? fmt::format("Column {}", at + 1)
                                                   : names[at].toStdString();
    const int ordinal = marked.capturedLength(1) > 0 ? marked.capturedView(1).toInt() : ++seen[name];
    fields_.emplace_back(FieldKey{name, ordinal}, at);
  }
}

std::size_t Headings::knownCount() const {
  return places_.size() - std::ranges::count(places_, std::optional<qsizetype>());
}

RecordWriter::RecordWriter(const Notebook& notes) {
  for (const annotations::Group& group : notes.groups) groupNames_.emplace(group.id, group.name);
}

std::array<std::string, columnNames.size()> RecordWriter::cellsOf(const annotations::Annotation& note) const {
  const auto group = note.group ? groupNames_.find(*note.group) : groupNames_.end();
  const auto truth = [](bool value) { return value ? "yes" : "no"; };
  const auto time = [](const annotations::Stamp& stamp) {
    return stamp.time == std::chrono::sys_seconds() ? "" : annotations::timeText(stamp.time);
  };
  const auto axis = [&](int index) { return fmt::format("{}", note.position[index]); };
  return {note.id.text(),
          note.title,
          note.text,
          note.type,
          std::to_string(static_cast<int>(note.priority)),
          group != groupNames_.end() ? group->second : "",
          truth(note.published),
          truth(note.visible),
          shortColourText(note.colour),
          axis(0),
          axis(1),
          axis(2),
          note.created.author,
          time(note.created),
          note.modified.author,
          time(note.modified)};
}

}  // namespace lucerna::app
