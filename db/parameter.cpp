#include "db/parameter.h"

#include <endian.h>

#include <cstring>

namespace lucerna::db {

Parameter::Parameter(std::string_view text) : type_(SqlType::Text), bytes_(bytesOf(text)) {}
Parameter::Parameter(Bytes bytes) : type_(SqlType::Bytea), bytes_(bytes) {}
Parameter::Parameter(const Uuid& uuid) : type_(SqlType::Uuid), bytes_(std::as_bytes(std::span(uuid.bytes))) {}
Parameter::Parameter(std::int64_t number) : type_(SqlType::Bigint), bigEndian_(htobe64(number)) {}
Parameter::Parameter(const Array& array) : type_(array.type()), bytes_(array.bytes()) {}

Bytes Parameter::bytes() const {
  if (type_ == SqlType::Bigint) return std::as_bytes(std::span(&bigEndian_, 1));
  return bytes_;
}

Array::Array(SqlType elementType) : elementType_(elementType) {
  // Dimensions, flags, the type, the size and the first index.
  for (const unsigned field : {1U, 0U, static_cast<unsigned>(elementType), 0U, 1U}) append(field);
}

void Array::add(const Parameter& value) {
  constexpr std::size_t sizeAt = 12;
  const Bytes bytes = value.bytes();
  append(bytes.size());
  encoded_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  const std::uint32_t size = htobe32(++size_);
  std::memcpy(&encoded_[sizeAt], &size, sizeof size);
}

SqlType Array::type() const {
  switch (elementType_) {
    case SqlType::Bytea: return SqlType{1001};
    case SqlType::Bigint: return SqlType{1016};
    case SqlType::Text: return SqlType{1009};
    case SqlType::Uuid: break;
  }
  return SqlType{2951};
}

void Array::append(std::size_t number) {
  const std::uint32_t bigEndian = htobe32(static_cast<std::uint32_t>(number));
  encoded_.append(reinterpret_cast<const char*>(&bigEndian), sizeof bigEndian);
}

Array arrayOf(std::span<const Uuid> ids) {
  Array array(SqlType::Uuid);
  for (const Uuid& id : ids) array.add(id);
  return array;
}

}  // namespace lucerna::db
