#pragma once

#include <QLabel>
#include <QTextDocument>

namespace lucerna::app::gui {

/// For words that come from a user or a module, which must not pass for HTML.
[[nodiscard]] inline QLabel* plainLabel(const char* name, const std::string& text = {}) {
  auto* label = new QLabel(QString::fromStdString(text));
  label->setObjectName(name);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  return label;
}

/// The same, on amber: something to know before trusting the numbers. It is hidden at first.
[[nodiscard]] inline QLabel* noticeLabel(const char* name) {
  QLabel* label = plainLabel(name);
  label->setStyleSheet("background: #5a4520; color: white; border-radius: 4px; padding: 5px");
  label->hide();
  return label;
}

inline void setNotice(QLabel& label, const QString& text) {
  label.setText(text);
  label.setVisible(!text.isEmpty());
}

[[nodiscard]] inline QString plainTip(const std::string& text) {
  return text.empty() ? QString()
                      : Qt::convertFromPlainText(QString::fromStdString(text), Qt::WhiteSpaceNormal);
}

}  // namespace lucerna::app::gui
