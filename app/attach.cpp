#include "app/attach.h"

#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <map>

#include "app/pdf.h"
#include "core/error.h"

namespace lucerna::app {
namespace {

constexpr qsizetype maxFileNameBytes = 200;

/// By its name, which tells a spreadsheet from a ZIP file, unless it is a picture or PDF by another name.
std::string mediaTypeOf(const QFileInfo& file) {
  const QMimeDatabase types;
  const QMimeType named = types.mimeTypeForFile(file);
  const QString content = types.mimeTypeForFile(file, QMimeDatabase::MatchContent).name();
  const bool isViewable = QStringList{"application/pdf", "image/jpeg", "image/png"}.contains(content);
  return (isViewable ? content : named.name()).toStdString();
}

std::string wordsOfPdf(const std::filesystem::path& file, Progress& progress) {
  std::optional<Pdf> pdf;
  try {
    pdf = Pdf::ofFile(file);
  } catch (const Error&) {
    return {};  // The viewer says why.
  }
  QString words;
  progress.begin("Reading the text", pdf->pageCount());
  for (int page = 0; page < pdf->pageCount(); ++page) {
    words += pdf->text(page) + '\n';
    progress.advance();
  }
  // A word that is broken at a line's end is found whole, and so are both halves of a true compound.
  static const QRegularExpression broken(R"(\b(\p{L}++)[-\x{ad}]\n(\p{Ll}+))",
                                         QRegularExpression::UseUnicodePropertiesOption);
  return words.normalized(QString::NormalizationForm_KC)
      .replace(broken, "\\1\\2 \\2")
      .remove(QChar())
      .trimmed()
      .toStdString();
}

/// `name`, or else "name (2)" and so on. `tried` spares a thousand namesakes the search.
std::filesystem::path unusedPath(const std::filesystem::path& name,
                                 std::map<std::filesystem::path, int>& tried) {
  for (int& number = tried[name];;) {
    std::filesystem::path path = name;
    if (++number > 1)
      path.replace_filename(
          fmt::format("{} ({}){}", name.stem().string(), number, name.extension().string()));
    if (!std::filesystem::exists(std::filesystem::symlink_status(path))) return path;
  }
}

}  // namespace

annotations::Attachment attachFile(annotations::Blobs& blobs, const std::filesystem::path& file,
                                   Progress& progress) {
  const QFileInfo info(file);
  if (info.isDir()) throw Error("Cannot attach '{}': it is a folder. Attach the files in it.", file.string());
  if (!info.isFile())
    throw Error("Cannot attach '{}': there is no such file. Check its name.", file.string());
  annotations::Attachment attachment{
      .title = (info.completeBaseName().isEmpty() ? info.fileName() : info.completeBaseName()).toStdString(),
      .file = blobs.storeFile(file, progress),
      .source = info.fileName().toStdString(),
      .mediaType = mediaTypeOf(info),
      .bytes = static_cast<std::uint64_t>(info.size())};
  const std::string words = attachment.isPdf() ? wordsOfPdf(file, progress) : "";
  if (!words.empty()) attachment.words = blobs.store(std::as_bytes(std::span(words)));
  return attachment;
}

annotations::Attachment attachLink(const std::string& address) {
  const QString text = QString::fromStdString(address).trimmed();
  static const QRegularExpression bareHost(R"(^[\w-]+(\.[\w-]+)+(:\d+)?([/?#]|$))",
                                           QRegularExpression::UseUnicodePropertiesOption);
  const QUrl url(bareHost.match(text).hasMatch() ? "https://" + text : text);
  if (!isWebLink(url))
    throw Error("'{:.80}' is no web address. Give one that starts with https:// or http://.", address);
  return {.title = url.toDisplayString(QUrl::RemoveScheme | QUrl::RemoveUserInfo | QUrl::RemoveQuery |
                                       QUrl::RemoveFragment | QUrl::StripTrailingSlash)
                       .mid(2)
                       .toStdString(),
          .source = url.toEncoded().toStdString()};
}

bool isWebLink(const QUrl& url) {
  return url.isValid() && (url.scheme() == "https" || url.scheme() == "http") && !url.host().isEmpty();
}

std::string safeFileName(const std::string& name) {
  static const QRegularExpression unsafe(R"([/\\:*?"<>|\p{Cc}\p{Cf}])");
  static const QRegularExpression ends(R"(^[-.\s]+|[.\s]+$)");
  QString safe = QString::fromStdString(name).replace(unsafe, "_").remove(ends);
  if (safe.toUtf8().size() > maxFileNameBytes)  // The end has the extension.
    safe = QString::fromUtf8(safe.toUtf8().left(maxFileNameBytes - 40))
               .append(safe.right(10))
               .remove(QChar::ReplacementCharacter);
  return safe.isEmpty() ? "attachment" : safe.toStdString();
}

std::vector<std::filesystem::path> saveAttachments(annotations::Blobs& blobs,
                                                   std::span<const annotations::Annotation> notes,
                                                   const std::filesystem::path& folder, Progress& progress) {
  std::vector<std::filesystem::path> saved;
  std::map<std::filesystem::path, int> tried;
  for (const annotations::Annotation& note : notes) {
    for (const annotations::Attachment& attachment : note.attachments) {
      if (!attachment.file) continue;
      saved.push_back(unusedPath(folder / safeFileName(note.title) / safeFileName(attachment.source), tried));
      blobs.copyTo(*attachment.file, saved.back(), progress);
    }
  }
  return saved;
}

}  // namespace lucerna::app
