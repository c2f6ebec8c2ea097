#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace lucerna::app::gui {

/// A line over the top of the view, for news and failures. It interrupts nobody.
class Banner : public QFrame {
  Q_OBJECT

public:
  Banner();

  /// Goes by itself after a while.
  void inform(const QString& message);
  /// Stays until it is closed.
  void warn(const QString& message);
  /// A warning with a button, which closes it and runs `onAnswer`.
  void ask(const QString& message, const QString& answer, std::function<void()> onAnswer);
  /// Runs `work`, and warns of the Error if it throws.
  void attempt(const std::function<void()>& work);

  /// The failure on show, or nothing.
  [[nodiscard]] QString warning() const;

private:
  void present(const QString& message, bool isWarning);

  QLabel* label_;
  QPushButton* answer_;
  std::function<void()> onAnswer_;
  QTimer expiry_;
};

}  // namespace lucerna::app::gui
