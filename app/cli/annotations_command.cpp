#include "annotations/json.h"
#include "app/attach.h"
#include "app/cli/commands.h"
#include "app/cli/printable.h"
#include "app/exchange/exchange.h"
#include "app/exchange/values.h"

namespace lucerna::app::cli {
namespace {

using annotations::Json;

Json listed(const annotations::Attachment& one) {
  return {{"title", one.title},          {"description", one.description},
          {"category", one.category},    {one.file ? "name" : "url", one.source},
          {"media_type", one.mediaType}, {"bytes", one.bytes}};
}

Json listed(const annotations::Annotation& note, const annotations::Group* group) {
  const auto stamp = [](const annotations::Stamp& one) {
    return Json{{"author", one.author}, {"time", annotations::timeText(one.time)}};
  };
  Json fields = Json::array();
  for (const annotations::Field& field : note.fields)
    fields.push_back({{"name", field.name}, {"value", field.value}});
  Json attachments = Json::array();
  for (const annotations::Attachment& attachment : note.attachments)
    attachments.push_back(listed(attachment));
  const Vector& at = note.position;
  return {{"id", note.id.text()},
          {"title", note.title},
          {"text", note.text},
          {"position", {at.x(), at.y(), at.z()}},
          {"visible", note.visible},
          {"has_region", note.region.has_value()},
          {"type", note.type},
          {"priority", static_cast<int>(note.priority)},
          {"published", note.published},
          {"colour", shortColourText(colourIn(group, note))},
          {"group", group != nullptr ? Json(group->name) : Json()},
          {"fields", std::move(fields)},
          {"attachments", std::move(attachments)},
          {"created", stamp(note.created)},
          {"modified", stamp(note.modified)}};
}

Report listOf(const Notebook& notes) {
  std::map<std::optional<annotations::GroupId>, const annotations::Group*> groups;
  for (const annotations::Group& group : notes.groups) groups[group.id] = &group;
  Report report;
  Json& list = report.json["annotations"] = Json::array();
  for (const annotations::Annotation& note : notes.annotations) {
    const Vector& at = note.position;
    list.push_back(listed(note, groups[note.group]));
    report.text += fmt::format("{}{}  {:.3f},{:.3f},{:.3f}  {}", report.text.empty() ? "" : "\n",
                               note.id.text(), at.x(), at.y(), at.z(), printable(note.title));
  }
  return report;
}

class AnnotationsCommand final : public Command {
public:
  Declaration declare() override {
    return {
        "annotations",
        "List, import or export a project's annotations",
        {{"PROJECT", "The project folder", &folder_, true},
         {"--search", "Only those with words that start so, in their texts, fields or attachments", &words_},
         {"--import", "Take in a .jsonld, .csv or .geojson file", &import_},
         {"--export", "Write them to such a file", &export_},
         {"--overwrite", "Replace that file", &overwrite_},
         {"--save-attachments", "Save their files in this folder", &attachments_}}};
  }

  Report run(Progress& progress) const override {
    db::Project project = db::Project::open(folder_);
    Report report;
    Notices lines;
    if (import_) {
      const Import import = importAnnotations(project, *import_, progress);
      project.flush();
      report.json = {{"added", import.added},
                     {"updated", import.updated},
                     {"unchanged", import.unchanged},
                     {"kept", import.kept},
                     {"notices", import.notices}};
      lines = import.summary();
    }
    if (!import_ || export_ || attachments_) {
      Notebook notes{words_.empty() ? project.annotations() : project.search(words_), project.groups(),
                     project.types()};
      if (!export_ && !attachments_) return listOf(notes);
      if (attachments_) {
        const auto files = saveAttachments(*project.blobs(), notes.annotations, *attachments_, progress);
        report.json["files"] = files;
        lines.push_back(fmt::format("Files saved in '{}': {}.", *attachments_, files.size()));
      }
      if (export_)
        write({project.name(), Site::open(project), std::move(notes), project.blobs()}, report.json, lines,
              progress);
    }
    for (const std::string& line : lines) report.text += (report.text.empty() ? "" : "\n") + printable(line);
    return report;
  }

private:
  void write(const Holdings& here, Json& json, Notices& lines, Progress& progress) const {
    const auto ifExists = overwrite_ ? PendingPath::IfExists::Replace : PendingPath::IfExists::Refuse;
    const Notices notices = exportAnnotations(here, *export_, ifExists, progress);
    json["exported"] = here.notes.annotations.size();
    lines.push_back(fmt::format("Annotations written to '{}': {}.", *export_, here.notes.annotations.size()));
    if (!json.contains("notices")) json["notices"] = Json::array();
    for (const std::string& notice : notices) json["notices"].push_back(lines.emplace_back(notice));
  }

  std::filesystem::path folder_;
  std::string words_;
  std::optional<std::string> import_;
  std::optional<std::string> export_;
  bool overwrite_ = false;
  std::optional<std::string> attachments_;
};

}  // namespace

std::unique_ptr<Command> annotationsCommand() {
  return std::make_unique<AnnotationsCommand>();
}

}  // namespace lucerna::app::cli
