#pragma once

#include <QLocale>
#include <QPointer>

#include "app/gui/navigation.h"
#include "app/gui/notes/label_presenter.h"
#include "app/gui/scene_presenter.h"
#include "app/gui/visitor/tour_player.h"
#include "app/gui/visitor/visitor_options.h"

namespace lucerna::app::gui {

/// The kiosk. It has none of the features that edit, save or quit, and its document is read-only and has no
/// drafts. Left alone, it goes back to its first page and forgets the last visitor's settings.
class VisitorWindow : public QMainWindow {
  Q_OBJECT

public:
  VisitorWindow(const render::RenderOptions& rendering, VisitorOptions options, QWidget* parent = nullptr);
  ~VisitorWindow() override;

  /// A project, or scans, in the background.
  void open(std::vector<std::filesystem::path> paths);

  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] Guide& guide() { return guide_; }
  [[nodiscard]] TourPlayer& player() { return player_; }
  /// Whether nothing is being opened, loaded or drawn.
  [[nodiscard]] bool isSettled() const;

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

private:
  /// What a visitor may choose.
  struct Comfort {
    bool largeText = false;
    bool lessMotion = false;
    QLocale::Language language = QLocale::AnyLanguage;  ///< Any is the system's.

    friend bool operator==(const Comfort&, const Comfort&) = default;
  };

  /// Makes the pages anew.
  void setComfort(const Comfort& comfort, const char* focus = nullptr);
  [[nodiscard]] QWidget* comfortButtons();
  void addDock(QWidget* page, Qt::DockWidgetArea side);
  void showExhibit(const annotations::Attachment& attachment);
  void reset();

  VisitorOptions options_;
  Workspace workspace_;
  Navigation navigation_{workspace_.viewport};
  ScenePresenter presenter_{workspace_};
  LabelPresenter labels_{workspace_};
  Guide guide_{workspace_};
  TourPlayer player_{workspace_, guide_};

  Comfort comfort_;
  std::vector<std::unique_ptr<QWidget>> pages_;
  QPointer<QWidget> exhibit_;
  QTimer idle_;
};

}  // namespace lucerna::app::gui
