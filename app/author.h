#pragma once

#include "annotations/annotation.h"

namespace lucerna::app {

/// The name that the user has given, or else that of their account.
[[nodiscard]] std::string authorName();
/// Keeps it in the user's settings. A blank one brings back the account's.
void setAuthorName(const std::string& name);

[[nodiscard]] annotations::Stamp stampNow();

}  // namespace lucerna::app
