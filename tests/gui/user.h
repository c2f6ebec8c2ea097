#pragma once

#include <QApplication>

#include "app/gui/main_window.h"
#include "app/gui/visitor/visitor_window.h"
#include "tests/support/on_each_device.h"
#include "tests/support/pictures.h"
#include "tests/support/private_database.h"

namespace lucerna::app::gui {

/// Somebody at the real window, who has a mouse and a keyboard and looks at the screen.
/// Each action returns when the window has settled.
class User {
public:
  /// Starts Lucerna with these paths, or as from a menu with none.
  User(const std::vector<std::filesystem::path>& paths, const render::RenderOptions& options,
       analysis::Toolbox tools = analysis::Toolbox::load());

  /// Stands at a kiosk.
  User(const std::filesystem::path& project, const render::RenderOptions& options, VisitorOptions visitor);

  [[nodiscard]] Workspace& workspace() { return *workspace_; }
  [[nodiscard]] Guide& guide() { return *guide_; }
  [[nodiscard]] TourPlayer& player() { return dynamic_cast<VisitorWindow&>(window_).player(); }
  [[nodiscard]] std::vector<Annotation> annotations() {
    return workspace().document.notes().annotations.copy();
  }
  template <class Widget>
  [[nodiscard]] Widget& find(const char* name) {
    auto* found = window_.findChild<Widget*>(name);
    if (found == nullptr) throw std::logic_error(name);
    return *found;
  }
  /// A place in the view, from (0, 0) at its top left to (1, 1).
  [[nodiscard]] QPoint inView(double x, double y);

  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void hold(Qt::Key key, std::chrono::milliseconds time);
  void type(const QString& text);
  void click(QWidget& widget, std::optional<QPoint> at = {});
  /// The row of the explorer with this text, or its check box.
  void clickRow(const QString& text, bool checkBox = false);
  /// Where that is in the explorer.
  [[nodiscard]] QRect row(const QString& text);
  /// Returns at once, while the window is at work.
  void drop(const std::filesystem::path& path);
  void dropOn(QWidget& target, const QList<QUrl>& urls);
  /// Chooses a menu entry, and gives its file dialog this path.
  void choose(const char* action, const std::filesystem::path& path);
  /// Types this into the dialog that `ask` opens.
  void answer(const std::function<void()>& ask, const QString& text);
  void quit();

  // These take places in the view.
  void mouseDown(QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
  void mouseTo(QPoint at);
  void mouseUp();
  void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
            Qt::KeyboardModifiers modifiers = {});
  void doubleClick(QPoint at);
  void scroll(QPoint at, int notches, Qt::KeyboardModifiers modifiers = {});

  /// The view's picture, without the widgets over it.
  [[nodiscard]] QImage sees();
  /// Saves the whole window, with its dialogs, in the folder $LUCERNA_SCREENSHOTS, if that is set.
  void photograph(const QString& name);
  void waitUntil(const std::function<bool()>& condition);
  void settle();
  /// Gives the main window the keyboard again, as after a dialog.
  void activate();

private:
  template <class Window>
  Window& adopt();
  [[nodiscard]] QPoint toWindow(QPoint inViewport);

  std::unique_ptr<QMainWindow> owned_;
  QMainWindow& window_ = *owned_;
  Workspace* workspace_;
  Guide* guide_;
  QPoint mouse_;
  Qt::MouseButton button_ = Qt::NoButton;
  Qt::KeyboardModifiers modifiers_;
};

/// A display, and settings and a database that no other test has touched.
class AtTheWindow : public tests::OnEachDevice {
protected:
  void SetUp() override;
  [[nodiscard]] static render::RenderOptions options() { return {GetParam()}; }
  /// A project of a small catacomb.
  [[nodiscard]] std::filesystem::path demo(std::uint64_t points = 1'500'000);

  tests::ScratchFolder scratch_;

private:
  tests::PrivateDatabase database_;
  int argumentCount_ = 0;
  std::array<char*, 1> arguments_{};
  std::optional<QApplication> application_;
};

using tests::changedPixels;

}  // namespace lucerna::app::gui
