#include "app/gui/attachments/caption_dialog.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace lucerna::app::gui {

std::optional<annotations::Attachment> askForCaptions(QWidget& parent, annotations::Attachment attachment) {
  QDialog dialog(&parent);
  dialog.setWindowTitle(QObject::tr("Describe the Attachment"));
  auto* title = new QLineEdit(QString::fromStdString(attachment.title));
  title->setObjectName("captionTitle");
  auto* category = new QComboBox;
  category->setObjectName("captionCategory");
  category->setEditable(true);
  category->addItems({QObject::tr("Photo"), QObject::tr("Drawing"), QObject::tr("Reconstruction"),
                      QObject::tr("Report"), QObject::tr("Literature"), QObject::tr("Data")});
  category->setCurrentText(QString::fromStdString(attachment.category));
  auto* description = new QPlainTextEdit(QString::fromStdString(attachment.description));
  description->setObjectName("captionDescription");
  description->setTabChangesFocus(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  auto* form = new QFormLayout(&dialog);
  form->addRow(QObject::tr("&Title"), title);
  form->addRow(QObject::tr("&Category"), category);
  form->addRow(QObject::tr("&Description"), description);
  form->addRow(buttons);
  dialog.resize(440, 260);
  if (dialog.exec() != QDialog::Accepted) return {};
  attachment.title = title->text().trimmed().toStdString();
  attachment.category = category->currentText().trimmed().toStdString();
  attachment.description = description->toPlainText().toStdString();
  return attachment;
}

}  // namespace lucerna::app::gui
