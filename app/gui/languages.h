#pragma once

#include <QLocale>

// The translations in resources/translations, which are built into the program.
namespace lucerna::app::gui {

/// For widgets that are made from now on. Without a translation they are in English.
void speak(const QLocale& locale);

/// The one after that which is spoken, going round.
[[nodiscard]] QLocale nextLanguage();
/// In itself.
[[nodiscard]] QString nameOfLanguage(const QLocale& locale);

}  // namespace lucerna::app::gui
