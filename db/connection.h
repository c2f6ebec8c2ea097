#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "db/parameter.h"

struct pg_conn;
struct pg_result;

namespace lucerna::db {

/// The server cannot be reached, or has gone away. Connecting again may help.
class ConnectionLost final : public Error {
public:
  using Error::Error;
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
  /// `settings` is a libpq connection string. Messages say `name`, such as "the database".
  Connection(const std::string& settings, std::string name);

  /// Runs a statement of `resources/sql`: "copies.list" is the one under `-- name: list` in `copies.sql`.
  /// Its parameters must have the same types each time.
  Rows run(std::string_view statement, std::initializer_list<Parameter> parameters = {});
  /// Runs several statements that take no parameters.
  void runScript(std::string_view sql);
  /// The payloads that sessions, this one included, have sent since the last call. It never waits.
  [[nodiscard]] std::vector<std::string> notifications();

private:
  Rows checked(pg_result* result);
  void throwIfLost();

  std::string name_;
  std::set<std::string, std::less<>> prepared_;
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
