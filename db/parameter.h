#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/id.h"

namespace lucerna::db {

using Bytes = std::span<const std::byte>;

[[nodiscard]] inline Bytes bytesOf(std::string_view text) {
  return std::as_bytes(std::span(text));
}

/// PostgreSQL's fixed type numbers, from its catalogue pg_type.
enum class SqlType : unsigned { Bytea = 17, Bigint = 20, Text = 25, Uuid = 2950 };

class Array;

/// A value bound to a statement, in PostgreSQL's binary form. It refers to its argument, without a copy.
class Parameter {
public:
  // NOLINTBEGIN(google-explicit-constructor): parameters are written as plain lists of values.
  Parameter(std::string_view text);
  Parameter(const std::string& text) : Parameter(std::string_view(text)) {}
  Parameter(Bytes bytes);
  Parameter(const Uuid& uuid);
  Parameter(std::int64_t number);
  Parameter(const Array& array);
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] SqlType type() const { return type_; }
  [[nodiscard]] Bytes bytes() const;

private:
  SqlType type_;
  Bytes bytes_;
  std::uint64_t bigEndian_ = 0;
};

/// Many values of one type as one parameter, so that one statement takes any number of rows.
class Array {
public:
  explicit Array(SqlType elementType);

  /// Copies a value of the array's type.
  void add(const Parameter& value);
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] SqlType type() const;
  [[nodiscard]] Bytes bytes() const { return bytesOf(encoded_); }

private:
  void append(std::size_t number);

  SqlType elementType_;
  std::uint32_t size_ = 0;
  std::string encoded_;
};

[[nodiscard]] Array arrayOf(std::span<const Uuid> ids);

}  // namespace lucerna::db
