#pragma once

#include <QPushButton>

#include "app/gui/document/media.h"

namespace lucerna::app::gui {

/// A picture from the project over a title and a line of details. Until that is loaded, or with none, an
/// icon.
class PictureButton : public QPushButton {
public:
  struct Face {
    std::optional<Media::Hash> picture;
    const char* icon;
    QString title;
    QString details;
    double widthEms;
  };

  PictureButton(Media& media, Face face);

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  [[nodiscard]] int wordsHeight() const;

  Media& media_;
  Face face_;
};

}  // namespace lucerna::app::gui
