#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/id.h"

struct pg_conn;
struct pg_result;

namespace lucerna::db {

/// The server cannot be reached, or has gone away. Connecting again may help.
class ConnectionLost final : public Error {
public:
  using Error::Error;
};

/// A value bound to a statement, in PostgreSQL's binary form. It refers to its argument, without a copy.
class Parameter {
public:
  // NOLINTBEGIN(google-explicit-constructor): parameters are written as plain lists of values.
  Parameter(std::string_view text);
  Parameter(const std::string& text) : Parameter(std::string_view(text)) {}
  Parameter(std::span<const std::byte> bytes);
  Parameter(const Uuid& uuid);
  Parameter(std::int64_t number);
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] unsigned type() const { return type_; }
  [[nodiscard]] std::span<const std::byte> bytes() const;

private:
  unsigned type_;
  std::span<const std::byte> bytes_;
  std::uint64_t bigEndian_ = 0;
};

/// What a statement returned. A null reads as no bytes.
class Rows {
public:
  explicit Rows(pg_result* result);

  [[nodiscard]] int count() const;
  [[nodiscard]] std::string_view text(int row, int column) const;
  [[nodiscard]] std::int64_t integer(int row, int column) const;
  [[nodiscard]] Uuid uuid(int row, int column) const;

private:
  std::unique_ptr<pg_result, void (*)(pg_result*)> result_;
};

/// A session with a PostgreSQL server, for one thread at a time. Failures throw Error.
class Connection {
public:
  /// `settings` is a libpq connection string or URI.
  explicit Connection(const std::string& settings);

  /// Runs a statement of `resources/sql`: "copies.list" is the one under `-- name: list` in `copies.sql`.
  Rows run(std::string_view statement, std::initializer_list<Parameter> parameters = {});
  /// Runs several statements that take no parameters.
  void runScript(std::string_view sql);
  /// The payloads that other sessions have sent since the last call. It never waits.
  [[nodiscard]] std::vector<std::string> notifications();

private:
  Rows checked(pg_result* result);
  void throwIfLost();

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
  enum class Mode { Write, Snapshot };

  explicit Transaction(Connection& connection, Mode mode = Mode::Write);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

private:
  Connection& connection_;
  bool open_ = true;
};

/// Runs a statement that releases something, for a destructor: if it fails, the session's end releases it.
void release(Connection& connection, std::string_view statement,
             std::initializer_list<Parameter> parameters = {}) noexcept;

}  // namespace lucerna::db
