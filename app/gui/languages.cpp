#include "app/gui/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace lucerna::app::gui {
namespace {

constexpr const char* translationsFolder = ":/translations";

QTranslator& translatorOf(const char* name) {
  auto* found = QCoreApplication::instance()->findChild<QTranslator*>(name);
  if (found == nullptr) {
    found = new QTranslator(QCoreApplication::instance());
    found->setObjectName(name);
  }
  return *found;
}

}  // namespace

void speak(const QLocale& locale) {
  QTranslator& ours = translatorOf("lucerna");
  QTranslator& qts = translatorOf("qtbase");
  QCoreApplication::removeTranslator(&ours);
  QCoreApplication::removeTranslator(&qts);
  // English has a translation too, for its plurals.
  if (ours.load(locale, "lucerna", "_", translationsFolder) || ours.load("lucerna_en", translationsFolder))
    QCoreApplication::installTranslator(&ours);
  if (qts.load("qtbase_" + ours.language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QCoreApplication::installTranslator(&qts);
}

QLocale nextLanguage() {
  const QStringList files = QDir(translationsFolder).entryList();
  const qsizetype spoken = files.indexOf(QFileInfo(translatorOf("lucerna").filePath()).fileName());
  return QLocale(QFileInfo(files[(spoken + 1) % files.size()]).baseName().section('_', 1));
}

QString nameOfLanguage(const QLocale& locale) {
  return locale.language() == QLocale::English ? "English" : locale.nativeLanguageName();
}

}  // namespace lucerna::app::gui
