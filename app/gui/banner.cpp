#include "app/gui/banner.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "app/gui/icons.h"

namespace lucerna::app::gui {

Banner::Banner() : label_(new QLabel), answer_(new QPushButton) {
  setObjectName("banner");
  setAttribute(Qt::WA_NoMousePropagation);
  label_->setTextFormat(Qt::PlainText);
  label_->setWordWrap(true);
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* close = new QToolButton;
  close->setIcon(icon("close"));
  close->setToolTip(tr("Close"));
  close->setAutoRaise(true);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(12, 6, 6, 6);
  row->addWidget(label_, 1);
  row->addWidget(answer_, 0, Qt::AlignTop);
  row->addWidget(close, 0, Qt::AlignTop);

  expiry_.setSingleShot(true);
  connect(&expiry_, &QTimer::timeout, this, &QWidget::hide);
  connect(close, &QToolButton::clicked, this, &QWidget::hide);
  answer_->setObjectName("bannerAnswer");
  connect(answer_, &QPushButton::clicked, this, [this] {
    hide();
    attempt(std::exchange(onAnswer_, {}));
  });
  hide();
}

void Banner::inform(const QString& message) {
  if (!warning().isEmpty()) return;
  present(message, false);
  expiry_.start(std::chrono::seconds(12));
}

void Banner::warn(const QString& message) {
  present(message, true);
  expiry_.stop();
}

void Banner::ask(const QString& message, const QString& answer, std::function<void()> onAnswer) {
  warn(message);
  answer_->setText(answer);
  answer_->show();
  onAnswer_ = std::move(onAnswer);
}

void Banner::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    warn(QString::fromUtf8(error.what()));
  }
}

QString Banner::warning() const {
  return isHidden() || expiry_.isActive() ? QString() : label_->text();
}

void Banner::present(const QString& message, bool isWarning) {
  setStyleSheet(QString("#banner { background: %1; border-radius: 6px } QLabel { color: white }")
                    .arg(isWarning ? "#8f2f2a" : "#2c4a68"));
  label_->setText(message);
  answer_->hide();
  show();
}

}  // namespace lucerna::app::gui
