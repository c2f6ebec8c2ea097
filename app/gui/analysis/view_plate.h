#pragma once

#include <QAction>
#include <QFrame>
#include <QToolButton>

namespace lucerna::app::gui {

/// A dark plate for controls over the view, hidden at first. Clicks on it do not reach the view.
class ViewPlate : public QFrame {
public:
  explicit ViewPlate(const char* name) {
    setObjectName(name);
    setStyleSheet(QString("#%1 { background: rgba(20, 22, 28, 238); border-radius: 6px }").arg(name));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    hide();
  }
};

/// A flat button with the action's icon, which leaves the keyboard where it is.
[[nodiscard]] inline QToolButton* buttonFor(QAction* action) {
  auto* button = new QToolButton;
  button->setObjectName(action->objectName() + "Button");
  button->setDefaultAction(action);
  button->setAutoRaise(true);
  button->setIconSize({18, 18});
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

}  // namespace lucerna::app::gui
