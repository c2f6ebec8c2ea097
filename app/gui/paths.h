#pragma once

#include <QFile>
#include <filesystem>

namespace lucerna::app::gui {

[[nodiscard]] inline std::filesystem::path toPath(const QString& text) {
  return QFile::encodeName(text).toStdString();
}

[[nodiscard]] inline QString toText(const std::filesystem::path& path) {
  return QFile::decodeName(path.c_str());
}

}  // namespace lucerna::app::gui
