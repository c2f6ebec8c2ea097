#include <QRegularExpression>
#include <QUuid>

#include "app/attach.h"
#include "app/exchange/columns.h"
#include "app/exchange/html_text.h"
#include "app/exchange/merger.h"
#include "app/exchange/values.h"
#include "app/exchange/web_annotation.h"

namespace lucerna::app {
namespace {

constexpr qsizetype maxMadeTitleCharacters = 60;

bool lists(const Json& value, std::string_view term) {
  return std::ranges::any_of(eachOf(value), [&](const Json& one) { return textOf(one).ends_with(term); });
}

/// A resource may be given by its IRI alone.
std::string iriOf(const Json& resource) {
  return resource.is_string() ? textOf(resource)
                              : textOf(memberOf(resource, resource.contains("@id") ? "@id" : "id"));
}

/// The first string of a list, or of a map by language.
std::string labelOf(const Json& label) {
  if (label.contains("@value")) return textOf(label.at("@value"));
  return label.is_structured() && !label.empty() ? labelOf(label.front()) : textOf(label);
}

AnnotationId idOfItem(const Json& item) {
  const std::string canonical = textOf(memberOf(item, "canonical"));
  const std::string iri = canonical.empty() ? iriOf(item) : canonical;
  const QUuid uuid(QString::fromStdString(iri).remove("urn:uuid:", Qt::CaseInsensitive).remove('#'));
  if (!uuid.isNull()) return AnnotationId::parse(uuid.toString(QUuid::WithoutBraces).toStdString());
  // Only an absolute IRI names the same thing in every file.
  const bool isAbsolute = !QUrl(QString::fromStdString(iri)).isRelative();
  return {uuidNamed(isAbsolute ? iri : nlohmann::json(item).dump())};
}

void addReference(annotations::Annotation& note, const std::string& iri, const Json& resource,
                  const char* role) {
  if (iri.empty()) return;
  if (!isWebLink(QUrl(QString::fromStdString(iri)))) return note.fields.push_back({role, iri});
  annotations::Attachment link = attachLink(iri);
  link.id = {uuidNamed(note.id.text() + iri)};
  link.category = role;
  if (const std::string label = labelOf(memberOf(resource, "label")); !label.empty()) link.title = label;
  if (std::ranges::count(note.attachments, link.id, &annotations::Attachment::id) == 0)
    note.attachments.push_back(link);
}

void addBody(annotations::Annotation& note, const Json& body, bool prefersPlain) {
  if (const std::span items = eachOf(memberOf(body, "items")); !items.empty()) {
    if (!lists(memberOf(body, "type"), "Choice")) {
      for (const Json& item : items) addBody(note, item, prefersPlain);
      return;
    }
    return addBody(note, prefersPlain ? items.back() : items.front(), prefersPlain);
  }
  const Json& purpose = memberOf(body, "purpose");
  const Json& content = body.contains("source") ? body.at("source") : body;
  if (!content.contains("value")) return addReference(note, iriOf(content), content, "Link");
  const Json& given = content.at("value");
  const std::string value = given.is_string() || given.is_null() ? textOf(given) : jsonText(given);
  if (lists(purpose, "classifying") && note.type.empty()) {
    note.type = value;
  } else if (lists(purpose, "tagging") || lists(purpose, "classifying") || lists(purpose, "identifying")) {
    note.fields.push_back({content.contains("label") ? labelOf(content.at("label")) : "Tag", value});
  } else if (!value.empty()) {
    if (!note.text.empty()) note.text += "\n\n";
    if (lists(memberOf(content, "format"), "text/html"))
      return appendHtml(note, QString::fromStdString(value));
    note.text += value;
  }
}

/// From IIIF's PointSelector, a WKT point, or our own fragment.
std::optional<Vector> pointOfSelector(const Json& selector) {
  const auto has = [&](const char* axis) { return memberOf(selector, axis).is_number(); };
  if (has("x") && has("y") && has("z"))
    return Vector(selector.at("x").get<double>(), selector.at("y").get<double>(),
                  selector.at("z").get<double>());
  static const QRegularExpression point(
      R"(^(?:xyz=|POINT ?Z? ?\( ?)([^ ,]+)[ ,]([^ ,]+)[ ,]([^ ,)]+) ?\)?$)");
  const QRegularExpressionMatch match =
      point.match(QString::fromStdString(textOf(memberOf(selector, "value"))));
  if (!match.hasMatch()) return {};
  const auto number = [&](int part) { return NumberStyle().numberOf(match.captured(part)); };
  return Vector(number(1), number(2), number(3));
}

void addTarget(PlainAnnotation& plain, const Json& target) {
  for (const Json& item : eachOf(memberOf(target, "items"))) addTarget(plain, item);
  for (const Json& selector : eachOf(memberOf(target, "selector"))) {
    if (const auto point = pointOfSelector(selector); point && !plain.position) {
      plain.position = point;
    } else if (selector.is_string()) {
      plain.note.fields.push_back({"Selector", textOf(selector)});
    } else if (selector.contains("exact")) {
      plain.note.fields.push_back({"Quote", textOf(selector.at("exact"))});
    } else {
      plain.note.fields.push_back(
          {"Selector", selector.contains("value") ? textOf(selector.at("value")) : jsonText(selector)});
    }
  }
  for (const Json& source : eachOf(target.contains("source") ? target.at("source") : target))
    addReference(plain.note, iriOf(source), source, "Target");
}

annotations::Stamp stampOf(const Json& item, const char* key) {
  annotations::Stamp stamp;
  for (const Json& creator : eachOf(memberOf(item, "creator"))) {
    std::string name = labelOf(memberOf(creator, creator.contains("name") ? "name" : "nickname"));
    stamp.author += (stamp.author.empty() ? "" : ", ") + (name.empty() ? iriOf(creator) : name);
  }
  if (const std::string time = textOf(memberOf(item, key)); !time.empty())
    stamp.time = timeOf(QString::fromStdString(time));
  return stamp;
}

std::string madeTitle(const annotations::Annotation& note) {
  std::string words = note.text;
  for (const annotations::Field& field : note.fields) {
    if (words.empty() && field.name != "Selector") words = field.value;
  }
  if (words.empty() && !note.attachments.empty()) words = note.attachments.front().title;
  const QString line = QString::fromStdString(words).trimmed().section('\n', 0, 0).simplified();
  if (line.size() <= maxMadeTitleCharacters) return line.isEmpty() ? "Annotation" : line.toStdString();
  const qsizetype space = line.lastIndexOf(' ', maxMadeTitleCharacters);
  return line.left(space > 0 ? space : maxMadeTitleCharacters).toStdString() + "…";
}

}  // namespace

PlainAnnotation::PlainAnnotation(const Json& item)
    : note{.id = idOfItem(item),
           .title = labelOf(memberOf(item, "label")),
           .text = textOf(memberOf(item, "bodyValue")),
           .created = stampOf(item, "created"),
           .modified = stampOf(item, "modified")} {
  for (const Json& body : eachOf(memberOf(item, "body"))) addBody(note, body, item.contains(extensionKey));
  for (const Json& target : eachOf(memberOf(item, "target"))) addTarget(*this, target);
}

void PlainAnnotation::layOver(annotations::Annotation& other) const {
  other.title = note.title.empty() ? madeTitle(note) : note.title;
  other.text = note.text;
  other.styles = note.styles;
  other.created = note.created;
  other.modified = note.modified;
  if (!note.type.empty()) other.type = note.type;
  const std::vector<FieldKey> theirs = fieldKeysOf(note);
  const std::vector<FieldKey> ours = fieldKeysOf(other);
  for (std::size_t at = 0; at < theirs.size(); ++at) {
    const auto found = std::ranges::find(ours, theirs[at]);
    (found != ours.end() ? other.fields[found - ours.begin()] : other.fields.emplace_back()) =
        note.fields[at];
  }
  for (const annotations::Attachment& link : note.attachments) {
    if (std::ranges::count(other.attachments, link.source, &annotations::Attachment::source) == 0)
      other.attachments.push_back(link);
  }
}

}  // namespace lucerna::app
