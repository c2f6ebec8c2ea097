#pragma once

#include "app/gui/guide/tour_edits.h"

class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QToolButton;

namespace lucerna::app::gui {

/// Makes and edits tours. Choosing a stop shows its view.
class TourPanel : public QWidget {
  Q_OBJECT

public:
  TourPanel(Workspace& workspace, Guide& guide);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void visitStop(int row);
  void layOut();
  [[nodiscard]] QToolBar* tourActions();
  [[nodiscard]] QToolBar* stopActions();
  void listTours();
  void showTour();
  void showStop();
  void commit();
  void addStop();
  void moveStop(int by);
  /// Of the stop on show.
  void changeStop(const QString& action,
                  const std::function<void(Tour&, std::vector<Stop>::iterator)>& change);
  [[nodiscard]] const Tour* tour() const { return workspace_.document.notes().tours.find(tour_); }

  Workspace& workspace_;
  Guide& guide_;
  QComboBox* tours_;
  QWidget* details_;
  QToolButton* picture_;
  QLineEdit* title_;
  QLabel* summary_;
  QListWidget* stops_;
  QLineEdit* stopTitle_;
  QPlainTextEdit* stopText_;
  QComboBox* stopView_;
  QMenu* actions_;  ///< Owns the tool bars' actions.

  annotations::TourId tour_;
  annotations::StopId stop_;
  Tour shown_;  ///< As it was when the editors were filled.
  QTimer pause_;
};

}  // namespace lucerna::app::gui
