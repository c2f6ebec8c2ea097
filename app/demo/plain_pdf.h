#pragma once

#include <string>
#include <vector>

namespace lucerna::app {

/// In ASCII.
struct PlainPage {
  std::string heading;
  std::vector<std::string> lines;
};

/// An A4 document in Helvetica. Qt's own writer needs a display's fonts.
[[nodiscard]] std::string plainPdf(const std::vector<PlainPage>& pages);

}  // namespace lucerna::app
