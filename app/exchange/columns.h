#pragma once

#include <QStringList>
#include <array>

#include "app/exchange/holdings.h"

// An annotation as a flat record, which CSV and GeoJSON share.
namespace lucerna::app {

enum class Column : std::uint8_t {
  Id,
  Title,
  Text,
  Type,
  Priority,
  Group,
  Published,
  Visible,
  Colour,
  X,
  Y,
  Z,
  Author,
  Created,
  ModifiedBy,
  Modified,
  Longitude,
  Latitude  // These two are only read.
};

inline constexpr std::array<const char*, 16> columnNames{
    "id",     "title", "text", "type", "priority", "group",   "published",   "visible",
    "colour", "x",     "y",    "z",    "author",   "created", "modified_by", "modified"};

/// Whether it holds what users type, as against a number, a time or a choice.
[[nodiscard]] bool isFreeText(Column column);

/// Which of an annotation's fields a column holds. Several may have one name.
struct FieldKey {
  std::string name;
  int ordinal = 1;

  friend auto operator<=>(const FieldKey&, const FieldKey&) = default;
};

/// In the fields' order.
[[nodiscard]] std::vector<FieldKey> fieldKeysOf(const annotations::Annotation& annotation);
/// Its name, behind "field:" or "field 2:" where that alone would be read as something else.
[[nodiscard]] std::string headingOf(const FieldKey& field);

/// What the columns of a record mean, whatever their case and spacing. All that are not ours are fields.
class Headings {
public:
  explicit Headings(const QStringList& names);

  [[nodiscard]] std::optional<qsizetype> placeOf(Column column) const {
    return places_.at(static_cast<std::size_t>(column));
  }
  [[nodiscard]] std::size_t knownCount() const;
  [[nodiscard]] const std::vector<std::pair<FieldKey, qsizetype>>& fields() const { return fields_; }

private:
  std::array<std::optional<qsizetype>, columnNames.size() + 2> places_;
  std::vector<std::pair<FieldKey, qsizetype>> fields_;
};

/// Writes the cells that `columnNames` head.
class RecordWriter {
public:
  explicit RecordWriter(const Notebook& notes);

  [[nodiscard]] std::array<std::string, columnNames.size()> cellsOf(
      const annotations::Annotation& note) const;

private:
  std::map<annotations::GroupId, std::string> groupNames_;
};

}  // namespace lucerna::app
