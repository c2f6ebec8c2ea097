#include "app/cli/numbers.h"

#include <QString>
#include <QStringList>
#include <cmath>

#include "app/cli/command.h"

namespace lucerna::app::cli {

std::vector<double> numbersOf(std::string_view argument, std::string_view option, std::string_view form) {
  std::vector<double> numbers;
  bool valid = true;
  for (const QString& field : QString::fromUtf8(argument).split(',')) {
    bool isNumber = false;
    numbers.push_back(field.toDouble(&isNumber));
    valid = valid && isNumber && std::isfinite(numbers.back());
  }
  if (!valid || std::ssize(numbers) != std::ranges::count(form, ',') + 1) {
    throw UsageError("{} takes {}, with commas between the numbers and decimal points in them, not '{}'.",
                     option, form, argument);
  }
  return numbers;
}

}  // namespace lucerna::app::cli
