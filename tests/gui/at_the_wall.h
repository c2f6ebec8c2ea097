#pragma once

#include <gmock/gmock.h>

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTextBrowser>
#include <random>

#include "tests/gui/user.h"
#include "tests/support/made_scans.h"

namespace lucerna::app::gui {

/// Two scans of a wall 4 m wide and 2 m high that faces south, each of 30,000 points with 0.5 mm of noise.
/// The later has a dent 30 mm deep, lacks the last half metre, and has a pole in front.
class AtTheWall : public AtTheWindow {
protected:
  static constexpr double dentX = 1.2;
  static constexpr double dentRadius = 0.3;
  static constexpr double poleX = 2.6;

  [[nodiscard]] std::vector<Vector> wall(bool isLater) const {
    std::mt19937 random(isLater ? 2 : 1);
    std::uniform_real_distribution<double> share;
    std::normal_distribution<double> noise(0, 0.0005);
    std::vector<Vector> points;
    for (int count = 0; count < 30'000; ++count) {
      Vector point{4 * share(random), noise(random), 2 * share(random)};
      const double out = std::hypot(point.x() - dentX, point.z() - 1) / dentRadius;
      if (isLater && out < 1) point.y() += 0.015 * (1 + std::cos(std::numbers::pi * out));
      if (isLater && count % 30 == 0)
        point = {poleX + 0.06 * (share(random) - 0.5), -0.25, 0.5 + share(random)};
      if (!isLater || point.x() < 3.5) points.emplace_back(corner_ + point);
    }
    return points;
  }

  /// In courses of bricks.
  [[nodiscard]] std::filesystem::path scanOf(const std::string& name, std::vector<Vector> points,
                                             const std::string& crs = {}, double metresPerUnit = 1) const {
    for (Vector& point : points) point /= metresPerUnit;
    return tests::makeScan(scratch_ / name, points, Vector::Constant(0.001), crs, [&](const Vector& point) {
      const Vector at = point * metresPerUnit - corner_;
      if (at.y() < -0.1) return Colour{70, 130, 190};
      const int course = static_cast<int>(at.z() / 0.25);
      return (static_cast<int>(at.x() / 0.5 + course * 0.5) + course) % 2 == 0 ? Colour{190, 120, 90}
                                                                               : Colour{215, 175, 130};
    });
  }

  void faceTheWall(User& user) const {
    user.workspace().window.resize(1280, 720);
    user.workspace().viewport.setCamera(
        cloud::Camera{.eye = corner_ + Vector(2, -3.6, 0.7)}.lookingAt(corner_ + Vector(2, 0, 0.7)));
    user.settle();
  }

  [[nodiscard]] QPoint spot(User& user, double x, double z, double y = 0) const {
    return user.workspace().viewport.toWidget(corner_ + Vector(x, y, z))->toPoint();
  }
  [[nodiscard]] QColor colourAt(User& user, double x, double z) const {
    return user.sees().pixelColor(spot(user, x, z));
  }

  static QDialog& openTool(User& user, const std::string& name) {
    user.find<QAction>((name + "Tool").c_str()).trigger();
    user.settle();
    return user.find<QDialog>((name + "Dialog").c_str());
  }

  template <class Widget>
  static Widget& partOf(QWidget& parent, const char* name) {
    auto* found = parent.findChild<Widget*>(name);
    if (found == nullptr) throw std::logic_error(name);
    return *found;
  }

  static void push(User& user, QDialog& dialog, const char* button) {
    QTest::mouseClick(&partOf<QAbstractButton>(dialog, button), Qt::LeftButton);
    user.activate();
  }

  static void select(User& user, QComboBox& box, const QString& entry) {
    box.showPopup();
    ASSERT_GE(box.findText(entry), 0) << entry.toStdString();
    box.view()->setCurrentIndex(box.model()->index(box.findText(entry), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    user.activate();
  }

  static std::string commandOf(QDialog& dialog) {
    return partOf<QPlainTextEdit>(dialog, "commandLine").toPlainText().toStdString();
  }
  static std::string pageOf(User& user) {
    return user.find<QTextBrowser>("resultPage").toPlainText().toStdString();
  }
  /// Empty if it cannot be seen.
  static std::string wordsOf(QWidget& parent, const char* label) {
    const auto& found = partOf<QLabel>(parent, label);
    return found.isVisible() ? found.text().toStdString() : std::string();
  }
  static std::string wordsOf(User& user, const char* label) {
    return wordsOf(user.workspace().window, label);
  }

  const Vector corner_{310'000, 62'000, 20};
};

}  // namespace lucerna::app::gui
