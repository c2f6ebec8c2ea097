#pragma once

#include <QPushButton>
#include <functional>

class QLabel;

// How the visitors' pages look. Sizes are in ems of one font, so large text makes all larger.
namespace lucerna::app::gui {

[[nodiscard]] QString visitorStyleSheet(int emPixels);

/// A large button that Enter presses too. `name` finds it in tests and in the style sheet.
[[nodiscard]] QPushButton* visitorButton(const char* name, const QString& text, const char* iconName,
                                         const std::function<void()>& run);
/// Plain text that wraps. `name` is its role in the style sheet.
[[nodiscard]] QLabel* visitorLabel(const char* name, const QString& text = {});
/// With no frame, and dragged by a finger.
[[nodiscard]] QWidget* visitorScrollArea(QWidget* contents);
/// Removes and deletes what a layout holds, though a button of it may be calling.
void clearLayout(QLayout& layout);

}  // namespace lucerna::app::gui
