#pragma once

#include <string_view>
#include <vector>

namespace lucerna::app::cli {

/// The finite numbers of an argument such as "1.5,-2,3", one for each name in `form`, such as "X,Y,Z".
/// Throws UsageError otherwise.
[[nodiscard]] std::vector<double> numbersOf(std::string_view argument, std::string_view option,
                                            std::string_view form);

}  // namespace lucerna::app::cli
