#include "app/gui/notes/fields_editor.h"

#include <QCompleter>
#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>

namespace lucerna::app::gui {

FieldsEditor::FieldsEditor() : grid_(new QGridLayout) {
  setObjectName("fields");
  setFrameShape(QFrame::NoFrame);
  setWidgetResizable(true);
  setWidget(new QWidget);
  auto* column = new QVBoxLayout(widget());
  column->addLayout(grid_);
  column->addStretch();
  grid_->setColumnStretch(0, 2);
  grid_->setColumnStretch(1, 3);
  addRow({});
}

std::vector<annotations::Field> FieldsEditor::fields() const {
  const auto textOf = [](const QLineEdit* line, const std::string& stored) {
    return line->isModified() ? line->text().trimmed().toStdString() : stored;
  };
  std::vector<annotations::Field> fields;
  for (const Row& row : rows_) {
    const annotations::Field field{textOf(row.name, row.stored.name), textOf(row.value, row.stored.value)};
    if (field != annotations::Field()) fields.push_back(field);
  }
  return fields;
}

void FieldsEditor::setFields(const std::vector<annotations::Field>& fields, bool readOnly) {
  if (std::exchange(readOnly_, readOnly) == readOnly && fields == this->fields()) return;
  for (const Row& row : std::exchange(rows_, {})) {
    for (QLineEdit* line : {row.name, row.value}) {
      grid_->removeWidget(line);
      line->hide();
      line->setObjectName("");
      line->deleteLater();
    }
  }
  for (const annotations::Field& field : fields) addRow(field);
  if (!readOnly) addRow({});
}

void FieldsEditor::suggest(const QStringList& names) {
  suggestions_ = names;
}

bool FieldsEditor::eventFilter(QObject* watched, QEvent* event) {
  auto* name = qobject_cast<QLineEdit*>(watched);
  if (name != nullptr && event->type() == QEvent::FocusIn && name->completer() == nullptr) {
    Q_EMIT suggestionsWanted();
    name->setCompleter(new QCompleter(suggestions_, name));
    name->completer()->setCaseSensitivity(Qt::CaseInsensitive);
  }
  return QScrollArea::eventFilter(watched, event);
}

void FieldsEditor::addRow(const annotations::Field& field) {
  const auto row = static_cast<int>(rows_.size());
  const auto addLine = [&](int column, const char* name, const QString& hint, const std::string& text) {
    auto* line = new QLineEdit;
    line->setObjectName(name + QString::number(row));
    line->setAccessibleName(hint);
    line->setPlaceholderText(hint);
    line->setMaxLength(annotations::maxTextBytes);
    line->setText(QString::fromStdString(text));
    line->setCursorPosition(0);
    line->setReadOnly(readOnly_);
    grid_->addWidget(line, row, column);
    connect(line, &QLineEdit::textChanged, this, [this, line, row] {
      line->setModified(true);
      if (row + 1 == std::ssize(rows_)) addRow({});
      Q_EMIT edited();
    });
    return line;
  };
  QLineEdit* name = addLine(0, "fieldName", tr("Name"), field.name);
  QLineEdit* value = addLine(1, "fieldValue", tr("Value"), field.value);
  name->installEventFilter(this);
  if (row > 0) setTabOrder(rows_.back().value, name);
  setTabOrder(name, value);
  rows_.push_back({name, value, field});
}

}  // namespace lucerna::app::gui
