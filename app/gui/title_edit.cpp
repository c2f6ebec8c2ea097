#include "app/gui/title_edit.h"

#include <QValidator>

#include "annotations/annotation.h"

namespace lucerna::app::gui {

QLineEdit* newTitleEdit() {
  struct FitsATitle final : QValidator {
    using QValidator::QValidator;
    State validate(QString& text, int& /*position*/) const override {
      return std::cmp_less_equal(text.toUtf8().size(), annotations::maxTitleBytes) ? Acceptable : Invalid;
    }
  };
  auto* line = new QLineEdit;
  line->setValidator(new FitsATitle(line));
  return line;
}

}  // namespace lucerna::app::gui
