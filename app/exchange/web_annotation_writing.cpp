#include <fmt/core.h>

#include "app/attach.h"
#include "app/exchange/html_text.h"
#include "app/exchange/web_annotation.h"

namespace lucerna::app {
namespace {

Json textualBody(const std::string& value, const char* format, const char* purpose) {
  return {{"type", "TextualBody"}, {"value", value}, {"format", format}, {"purpose", purpose}};
}

/// A file is named by its hash (RFC 6920).
Json attachedBody(const annotations::Attachment& attachment) {
  Json body;
  if (attachment.file) {
    const QByteArray digest = QByteArray::fromHex(attachment.file->text().c_str());
    body = {
        {"id",
         "ni:///sha-256;" +
             digest.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).toStdString()},
        {"type", attachment.isImage() ? "Image"
                 : attachment.isPdf() ? "Text"
                                      : "Dataset"}};
    if (!attachment.mediaType.empty()) body["format"] = attachment.mediaType;
  } else if (const QUrl url(QString::fromStdString(attachment.source)); isWebLink(url)) {
    body = {{"id", url.toEncoded().toStdString()}};
  }
  if (!body.is_null() && !attachment.title.empty()) body["label"] = attachment.title;
  return body;
}

Json bodiesOf(const annotations::Annotation& note) {
  Json bodies = Json::array();
  const Json plain = textualBody(note.text, "text/plain", "describing");
  if (!note.styles.empty()) {
    bodies.push_back(
        {{"type", "Choice"},
         {"items",
          Json::array({textualBody("<p>" + htmlOf(note) + "</p>", "text/html", "describing"), plain})}});
  } else if (!note.text.empty()) {
    bodies.push_back(plain);
  }
  if (!note.type.empty()) bodies.push_back(textualBody(note.type, "text/plain", "classifying"));
  for (const annotations::Field& field : note.fields)
    bodies.emplace_back(textualBody(field.value, "text/plain", "tagging"))["label"] = field.name;
  for (const annotations::Attachment& attachment : note.attachments) {
    if (Json body = attachedBody(attachment); !body.is_null()) bodies.push_back(std::move(body));
  }
  return bodies;
}

}  // namespace

Json toWebAnnotation(const annotations::Annotation& note, const std::string& source) {
  Json item{{"id", "urn:uuid:" + note.id.text()},
            {"type", "Annotation"},
            {"motivation", "describing"},
            {"label", note.title}};
  if (!note.created.author.empty()) item["creator"] = {{"name", note.created.author}};
  for (const auto& [key, time] :
       {std::pair{"created", note.created.time}, {"modified", note.modified.time}}) {
    if (time != std::chrono::sys_seconds()) item[key] = annotations::timeText(time);
  }
  if (Json bodies = bodiesOf(note); !bodies.empty()) item["body"] = std::move(bodies);
  const Vector& at = note.position;
  item["target"] = {
      {"type", "SpecificResource"},
      {"source", source},
      {"selector",
       {{"type", "FragmentSelector"}, {"value", fmt::format("xyz={},{},{}", at.x(), at.y(), at.z())}}}};
  item[extensionKey] = toJson(note);
  return item;
}

}  // namespace lucerna::app
