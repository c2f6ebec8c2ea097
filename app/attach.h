#pragma once

#include <QUrl>
#include <span>

#include "annotations/annotation.h"
#include "annotations/blobs.h"

namespace lucerna::app {

/// Stores a copy of the file, and the text of a PDF. One that is damaged or locked is kept without its text.
/// Slow: for a worker.
[[nodiscard]] annotations::Attachment attachFile(annotations::Blobs& blobs, const std::filesystem::path& file,
                                                 Progress& progress);
/// "example.org/finds" is taken for https. Throws Error unless it is a web link. It contacts nothing.
[[nodiscard]] annotations::Attachment attachLink(const std::string& address);

/// Only these are ever opened: http and https, with a host.
[[nodiscard]] bool isWebLink(const QUrl& url);

/// One visible name in a folder, on any usual file system, made from any text.
[[nodiscard]] std::string safeFileName(const std::string& name);

/// Saves the annotations' files in `folder`, in a folder for each title, and returns where. It replaces
/// nothing.
std::vector<std::filesystem::path> saveAttachments(annotations::Blobs& blobs,
                                                   std::span<const annotations::Annotation> notes,
                                                   const std::filesystem::path& folder, Progress& progress);

}  // namespace lucerna::app
