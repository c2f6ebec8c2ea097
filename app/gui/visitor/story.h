#pragma once

#include <QFrame>

#include "app/gui/visitor/tour_player.h"

class QLineEdit;
class QVBoxLayout;

namespace lucerna::app::gui {

/// Beside the view, and so never over what it shows: the stop or the chosen annotation with its pictures and
/// documents, or else a list of places to be taken to. The plan is at its foot.
class Story : public QFrame {
  Q_OBJECT

public:
  Story(Workspace& workspace, Guide& guide, TourPlayer& player);

Q_SIGNALS:
  void attachmentChosen(const lucerna::annotations::Attachment& attachment);

private:
  void follow();
  void tell(const Annotation* annotation, const Stop* stop);
  void addAttachments(const Annotation& annotation);
  void listPlaces();
  void list(std::span<const AnnotationId> ids);

  Workspace& workspace_;
  Guide& guide_;
  TourPlayer& player_;
  QLabel* overline_;
  QLabel* heading_;
  QLineEdit* search_;
  QVBoxLayout* body_;
  QWidget* plan_;
  std::optional<std::tuple<TourPlayer::State, std::size_t, std::optional<Annotation>>> shown_;
};

}  // namespace lucerna::app::gui
