#pragma once

#include <QLineEdit>

#include "app/gui/notes/explorer.h"

namespace lucerna::app::gui {

/// Searches as the user types, and has the explorer list the hits. Enter goes to the first.
class SearchBox : public QLineEdit {
  Q_OBJECT

public:
  SearchBox(Workspace& workspace, Explorer& explorer);

protected:
  bool event(QEvent* event) override;

private:
  void search();
  void chooseFirstHit();

  Document& document_;
  Explorer& explorer_;
  std::uint64_t asked_ = 0;
  std::uint64_t answered_ = 0;
  bool choosesOnAnswer_ = false;
};

}  // namespace lucerna::app::gui
