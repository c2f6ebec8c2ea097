#include "core/id.h"

#include <uuid/uuid.h>

#include "core/error.h"

namespace lucerna {

Uuid Uuid::random() {
  Uuid uuid;
  uuid_generate_random(uuid.bytes.data());
  return uuid;
}

Uuid Uuid::parse(std::string_view text) {
  Uuid uuid;
  if (uuid_parse_range(text.data(), text.data() + text.size(), uuid.bytes.data()) != 0) {
    throw Error("'{:.40}' is not a UUID.", text);
  }
  return uuid;
}

std::string Uuid::text() const {
  std::array<char, UUID_STR_LEN> characters{};
  uuid_unparse_lower(bytes.data(), characters.data());
  return characters.data();
}

}  // namespace lucerna
