#pragma once

#include <QString>

#include "annotations/annotation.h"

// Rich text for other tools. Qt's own HTML reader is not used on whole texts, as it loads what they name.
namespace lucerna::app {

/// What goes inside a paragraph. Links other than to the web are left out.
[[nodiscard]] std::string htmlOf(const annotations::Annotation& note);

/// Adds the words to the note's text, with their paragraphs, bold, italics, sizes and web links.
void appendHtml(annotations::Annotation& note, const QString& html);

}  // namespace lucerna::app
