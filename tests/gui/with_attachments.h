#pragma once

#include <QBuffer>
#include <QDialog>
#include <QListView>
#include <QTest>
#include <fstream>

#include "app/attach.h"
#include "app/demo/plain_pdf.h"
#include "app/gui/attachments/picture_view.h"
#include "app/gui/paths.h"
#include "tests/gui/user.h"

namespace lucerna::app::gui {

inline QListView& attachmentsOf(User& user) {
  return user.find<QListView>("attachments");
}

inline QStringList shownAttachments(User& user) {
  const QAbstractItemModel& rows = *attachmentsOf(user).model();
  QStringList texts;
  for (int row = 0; row < rows.rowCount(); ++row) texts << rows.index(row, 0).data().toString();
  return texts;
}

inline void clickAttachment(User& user, int row) {
  QListView& list = attachmentsOf(user);
  user.click(*list.viewport(), list.visualRect(list.model()->index(row, 0)).center());
}

inline QDialog& openedAttachment(User& user, int row) {
  clickAttachment(user, row);
  user.press(Qt::Key_Return);
  return user.find<QDialog>("viewerWindow");
}

inline PictureView& loadedPicture(User& user) {
  auto& view = static_cast<PictureView&>(user.find<QWidget>("pictureView"));
  user.waitUntil([&] { return view.message() != "Loading…"; });
  return view;
}

inline void photographViewer(QWidget& viewer, const QString& name) {
  if (const QString folder = qEnvironmentVariable("LUCERNA_SCREENSHOTS"); !folder.isEmpty())
    viewer.grab().save(folder + "/" + name + ".png");
}

struct WithAttachments : AtTheWindow {
  /// With one annotation, "Lamp".
  std::filesystem::path project(const std::vector<QUrl>& files = {}) {
    db::Project made = db::Project::open(demo(100'000));
    Annotation note{.title = "Lamp", .position = made.home()->target};
    Progress progress;
    for (const QUrl& url : files)
      note.attachments.push_back(attachFile(*made.blobs(), toPath(url.toLocalFile()), progress));
    made.apply({.annotations = {{{}, note}}});
    return made.folder();
  }

  QUrl file(const std::string& name, const std::string& bytes) {
    std::ofstream(scratch_ / name, std::ios::binary) << bytes;
    return QUrl::fromLocalFile(toText(scratch_ / name));
  }

  /// Stored 800 by 400, red on the left and blue on the right, by a camera that was held upright.
  QUrl photo(const std::string& name) {
    QImage image(800, 400, QImage::Format_RGB32);
    for (int at = 0; at < 800 * 400; ++at)
      image.setPixel(at % 800, at / 800, at % 800 < 400 ? 0xffff0000 : 0xff0000ff);
    QBuffer jpeg;
    image.save(&jpeg, "JPEG");
    const QByteArray turnRight =
        QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
    return file(name, QByteArray(jpeg.data()).insert(2, turnRight).toStdString());
  }

  QUrl report() {
    return file("Report.pdf", plainPdf({{"One", {"Nothing"}},
                                        {"Two", {"Charcoal and charcoal"}},
                                        {"Three", {"Ash"}},
                                        {"Four", {"More charcoal"}}}));
  }
};

}  // namespace lucerna::app::gui
