#include "app/exchange/html_text.h"

#include <fmt/core.h>

#include <QRegularExpression>
#include <QTextDocumentFragment>

#include "app/attach.h"

namespace lucerna::app {
namespace {

using annotations::TextSize;
using annotations::TextStyle;

std::string escapedHtml(std::string_view text) {
  return QString::fromUtf8(QByteArrayView(text)).toHtmlEscaped().replace('\n', "<br>").toStdString();
}

QString withoutEntities(const QString& text) {
  static const QRegularExpression entity("&#?\\w{1,10};");
  QString plain;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
    plain += text.mid(done, match.capturedStart() - done) +
             QTextDocumentFragment::fromHtml(match.captured()).toPlainText();
    done = match.capturedEnd();
  }
  return plain + text.mid(done);
}

class HtmlReader {
public:
  explicit HtmlReader(annotations::Annotation& note) : note_(note), start_(note.text.size()) {}

  void words(QString html) {
    if (isHidden_) return;
    static const QRegularExpression spaces("\\s+");
    html.replace(spaces, " ");
    const bool startsLine = note_.text.size() == start_ || !breaks_.empty();
    if (html.startsWith(' ') && (startsLine || note_.text.ends_with(' '))) html.remove(0, 1);
    if (html.isEmpty()) return;
    if (note_.text.size() > start_) note_.text += breaks_;
    breaks_.clear();
    TextStyle style = style_;
    style.begin = static_cast<std::uint32_t>(note_.text.size());
    note_.text += withoutEntities(html).toStdString();
    style.end = static_cast<std::uint32_t>(note_.text.size());
    if (style_ != TextStyle() && style.begin < style.end) note_.styles.push_back(style);
  }

  void tag(const QString& name, bool opens, const QString& attributes) {
    static const QRegularExpression block("^(p|div|li|tr|blockquote|pre|h[1-6])$");
    const bool isHeading = name.size() == 2 && name[0] == 'h' && name[1].isDigit();
    if (name == "br") breaks_ += '\n';
    if (breaks_.empty() && block.match(name).hasMatch()) breaks_ = "\n";
    if (name == "td" || name == "th") words(" ");
    if (name == "script" || name == "style" || name == "title") isHidden_ = opens;
    if (name == "b" || name == "strong" || isHeading) style_.bold = opens;
    if (name == "i" || name == "em") style_.italic = opens;
    if (name == "big" || isHeading) style_.size = opens ? TextSize::Large : TextSize::Normal;
    if (name == "small") style_.size = opens ? TextSize::Small : TextSize::Normal;
    if (name != "a") return;
    static const QRegularExpression href(R"(\bhref\s*=\s*["']?([^"'\s]+))",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString link = withoutEntities(href.match(attributes).captured(1));
    style_.link = isWebLink(QUrl(link)) ? link.toStdString() : "";
  }

private:
  annotations::Annotation& note_;
  std::size_t start_;
  TextStyle style_;
  std::string breaks_;
  bool isHidden_ = false;
};

}  // namespace

std::string htmlOf(const annotations::Annotation& note) {
  const std::string_view text = note.text;
  std::string html;
  std::size_t done = 0;
  for (const TextStyle& style : note.styles) {
    std::string part = escapedHtml(text.substr(style.begin, style.end - style.begin));
    const auto wrap = [&](std::string_view name, const std::string& attributes = {}) {
      part = fmt::format("<{0}{1}>{2}</{0}>", name, attributes, part);
    };
    if (style.bold) wrap("b");
    if (style.italic) wrap("i");
    if (style.size != TextSize::Normal) wrap(style.size == TextSize::Large ? "big" : "small");
    if (isWebLink(QUrl(QString::fromStdString(style.link))))
      wrap("a", " href=\"" + escapedHtml(style.link) + '"');
    html += escapedHtml(text.substr(done, style.begin - done)) + part;
    done = style.end;
  }
  return html + escapedHtml(text.substr(done));
}

void appendHtml(annotations::Annotation& note, const QString& html) {
  static const QRegularExpression tags(R"(<!--.*?(?:-->|\z)|<(/?)([a-zA-Z!]\w*+)([^<>]*+)>)",
                                       QRegularExpression::DotMatchesEverythingOption);
  HtmlReader reader(note);
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : tags.globalMatch(html)) {
    reader.words(html.mid(done, match.capturedStart() - done));
    reader.tag(match.captured(2).toLower(), match.capturedLength(1) == 0, match.captured(3));
    done = match.capturedEnd();
  }
  reader.words(html.mid(done));
}

}  // namespace lucerna::app
