#pragma once

#include <QScrollArea>

#include "annotations/annotation.h"

class QGridLayout;
class QLineEdit;

namespace lucerna::app::gui {

/// Edits an annotation's fields, a name and a value a row. There is always an empty row to go on in, and
/// emptying a row removes its field.
class FieldsEditor : public QScrollArea {
  Q_OBJECT

public:
  FieldsEditor();

  [[nodiscard]] std::vector<annotations::Field> fields() const;
  void setFields(const std::vector<annotations::Field>& fields, bool readOnly);
  /// Names to offer while one is typed.
  void suggest(const QStringList& names);

Q_SIGNALS:
  /// By the user.
  void edited();
  /// The user is about to type a name.
  void suggestionsWanted();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  struct Row {
    QLineEdit* name;
    QLineEdit* value;
    annotations::Field stored;  ///< Whole, where a line of text cannot hold it.
  };

  void addRow(const annotations::Field& field);

  QGridLayout* grid_;
  std::vector<Row> rows_;
  QStringList suggestions_;
  bool readOnly_ = false;
};

}  // namespace lucerna::app::gui
