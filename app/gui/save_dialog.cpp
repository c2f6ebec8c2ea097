#include "app/gui/save_dialog.h"

#include <QFileDialog>

#include "app/gui/paths.h"

namespace lucerna::app::gui {

std::optional<std::filesystem::path> askWhereToSave(QWidget& parent, const QString& title, QString name,
                                                    const QStringList& kinds) {
  QFileDialog dialog(&parent, title);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(kinds);
  const auto follow = [&dialog](const QString& kind) {
    dialog.setDefaultSuffix(kind.section("*.", 1).section(')', 0, 0));
  };
  follow(kinds.value(0));
  QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
  name.replace('/', '-');
  dialog.selectFile(kinds.empty() ? name : name + '.' + dialog.defaultSuffix());
  if (dialog.exec() != QDialog::Accepted) return {};
  return toPath(dialog.selectedFiles().front());
}

}  // namespace lucerna::app::gui
