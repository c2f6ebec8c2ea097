#pragma once

#include <QStringList>
#include <filesystem>
#include <optional>

class QWidget;

namespace lucerna::app::gui {

/// Asks where to save, and before replacing a file. `kinds` are like "LAS (*.las)"; a name without an
/// extension gets that of the kind chosen. `name` is a suggestion, and may be any text.
[[nodiscard]] std::optional<std::filesystem::path> askWhereToSave(QWidget& parent, const QString& title,
                                                                  QString name, const QStringList& kinds);

}  // namespace lucerna::app::gui
