#include "app/gui/visitor/look.h"

#include <QLabel>
#include <QLayout>
#include <QScrollArea>
#include <QScroller>

#include "app/gui/icons.h"
#include "resources/resources.h"

namespace lucerna::app::gui {

QString visitorStyleSheet(int emPixels) {
  QString sheet = QString::fromUtf8(resources::text("styles/visitor.qss"));
  // Qt's own em is the height of a line of each widget's font, and not allowed for the size of a font.
  for (int tenths = 40; tenths > 0; --tenths)
    sheet.replace(QString(" %1rem").arg(tenths / 10.0), QString(" %1px").arg(emPixels * tenths / 10));
  return sheet;
}

QPushButton* visitorButton(const char* name, const QString& text, const char* iconName,
                           const std::function<void()>& run) {
  auto* button = new QPushButton(iconName != nullptr && !text.isEmpty() ? " " + text : text);
  button->setProperty("large", true);
  button->setObjectName(name);
  button->setAutoDefault(true);
  if (iconName != nullptr) button->setIcon(icon(iconName));
  QObject::connect(button, &QPushButton::clicked, button, run);
  return button;
}

QLabel* visitorLabel(const char* name, const QString& text) {
  auto* label = new QLabel;
  label->setObjectName(name);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setText(text);
  return label;
}

QWidget* visitorScrollArea(QWidget* contents) {
  auto* area = new QScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setWidgetResizable(true);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->setWidget(contents);
  contents->setAutoFillBackground(false);
  area->viewport()->setAutoFillBackground(false);
  QScroller::grabGesture(area->viewport());
  return area;
}

void clearLayout(QLayout& layout) {
  while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
    if (item->widget() == nullptr) continue;
    item->widget()->setParent(nullptr);
    item->widget()->deleteLater();
  }
}

}  // namespace lucerna::app::gui
