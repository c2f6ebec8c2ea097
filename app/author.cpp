#include "app/author.h"

#include <pwd.h>
#include <unistd.h>

#include <QSettings>

namespace lucerna::app {
namespace {

constexpr const char* authorKey = "author";
constexpr qsizetype maxAuthorCharacters = 200;

QSettings userSettings() {
  return QSettings("lucerna", "lucerna");
}

QString accountName() {
  const passwd* account = ::getpwuid(::getuid());
  if (account == nullptr) return {};
  const QString fullName = QString::fromLocal8Bit(account->pw_gecos).section(',', 0, 0);
  return fullName.isEmpty() ? QString::fromLocal8Bit(account->pw_name) : fullName;
}

}  // namespace

std::string authorName() {
  static const QString account = accountName();
  const QString given = userSettings().value(authorKey).toString().simplified();
  return (given.isEmpty() ? account : given).left(maxAuthorCharacters).toStdString();
}

void setAuthorName(const std::string& name) {
  userSettings().setValue(authorKey, QString::fromStdString(name));
}

annotations::Stamp stampNow() {
  return {authorName(), std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
}

}  // namespace lucerna::app
