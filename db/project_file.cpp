#include "db/project_file.h"

#include <fmt/format.h>
#include <simdjson.h>

#include "core/error.h"
#include "db/project_json.h"

namespace lucerna::db {
namespace {

using simdjson::dom::element;

constexpr std::int64_t formatVersion = 2;
constexpr std::string_view firstKey = R"({"format": )";

std::int64_t countOf(element json) {
  constexpr std::uint64_t maxCount = std::uint64_t{1} << 53;
  if (!json.is_uint64() || std::uint64_t(json) - 1 >= maxCount)
    throw Error("A count is not a whole number from 1 up.");
  return std::int64_t(json);
}

element member(element object, std::string_view key) {
  element found;
  if (object[key].get(found) != simdjson::SUCCESS) throw Error("The key '{}' is missing.", key);
  return found;
}

Heading headingFrom(element json) {
  Heading heading{Uuid::parse(member(json, "id"))};
  for (const auto count : simdjson::dom::object(member(json, "revision")))
    heading.revision.add({Uuid::parse(count.key), countOf(count.value)});
  if (element team; json["team"].get(team) == simdjson::SUCCESS) {
    const std::string_view uri = member(team, "server");
    heading.team = {ServerAddress::parse(std::string(uri)), Uuid::parse(member(team, "id"))};
  }
  return heading;
}

Contents contentsFrom(element json) {
  Contents contents{Uuid::parse(member(json, "id")), headingFrom(json).revision};
  for (const std::string_view name : kindNames) {
    if (kindNamed(name) > Kind::Tour && countOf(member(json, "format")) == 1) continue;
    for (const element entry : simdjson::dom::array(member(json, name))) {
      Record record =
          checkedRecord(kindNamed(name), Uuid::parse(member(entry, "id")), simdjson::minify(entry));
      record.version = countOf(member(entry, "version"));
      const element edit = member(entry, "edit");
      record.edit = {Uuid::parse(edit.at(0)), countOf(edit.at(1))};
      contents.revision.add(record.edit);
      contents.records.push_back(std::move(record));
    }
  }
  if (contents.byKey().size() != contents.records.size()) throw Error("Two entries have the same id.");
  return contents;
}

template <class Result>
Result readFileText(std::string_view text, const std::filesystem::path& file, Result (*from)(element)) {
  std::int64_t format = 0;
  try {
    simdjson::dom::parser parser;
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);  // Some editors add a byte order mark.
    const element json = parser.parse(text.data(), text.size());
    format = countOf(member(json, "format"));
    if (format <= formatVersion) return from(json);
  } catch (const std::exception& cause) {
    std::string_view what = cause.what();
    if (what.starts_with("[json.exception")) what.remove_prefix(what.find(' ') + 1);
    throw Error("Cannot open '{}': it is damaged ({:.200}). Restore it from a copy.", file.string(), what);
  }
  throw Error(
      "Cannot open '{}': it has format {}, from a newer Lucerna, and this one reads {}. Update Lucerna.",
      file.string(), format, formatVersion);
}

std::string headingText(const Contents& contents, const std::optional<Team>& team) {
  std::string text = fmt::format(R"({}{}, "id": "{}", )", firstKey, formatVersion, contents.project.text());
  if (team)
    text += fmt::format(R"("team": {{"server": "{}", "id": "{}"}}, )", team->server.uri(), team->copy.text());
  std::vector<std::string> counts;
  counts.reserve(contents.revision.edits.size());
  for (const auto& [origin, count] : contents.revision.edits)
    counts.push_back(fmt::format(R"("{}": {})", origin.text(), count));
  return text + fmt::format(R"("revision": {{{}}})", fmt::join(counts, ", "));
}

}  // namespace

std::string toText(const Contents& contents, const std::optional<Team>& team) {
  constexpr std::size_t bytesBeforeBody = 150;
  std::string text = headingText(contents, team);
  std::size_t bytes = text.size();
  for (const Record& record : contents.records) bytes += bytesBeforeBody + record.body.size();
  text.reserve(bytes);
  for (const std::string_view name : kindNames) {
    text += fmt::format(",\n\"{}\": [", name);
    const Kind kind = kindNamed(name);
    std::string_view separator = "\n";
    for (const Record& record : contents.records) {
      if (record.kind != kind) continue;
      text.append(std::exchange(separator, ",\n")).append(R"({"id":")").append(record.id.text());
      text.append(R"(","version":)").append(std::to_string(record.version));
      text.append(R"(,"edit":[")").append(record.edit.origin.text()).append("\",");
      text.append(std::to_string(record.edit.number)).append("],").append(record.body, 1);
    }
    text += ']';
  }
  text += "}\n";
  return text;
}

Contents contentsOf(std::string_view text, const std::filesystem::path& file) {
  return readFileText(text, file, contentsFrom);
}

Heading headingOf(std::string_view text, const std::filesystem::path& file) {
  return readFileText(text, file, headingFrom);
}

std::optional<Heading> headingOfStart(std::string_view start, const std::filesystem::path& file) {
  std::string line(start.substr(0, start.find('\n')));
  if (!line.starts_with(firstKey) || line.find(R"("revision": {)") == std::string::npos ||
      !line.ends_with("},"))
    return {};
  line.back() = '}';
  if (simdjson::dom::parser parser; parser.parse(line).error() != simdjson::SUCCESS) return {};
  return headingOf(line, file);
}

}  // namespace lucerna::db
