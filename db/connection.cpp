#include "db/connection.h"

#include <endian.h>
#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>

#include "resources/resources.h"

namespace lucerna::db {
namespace {

constexpr int binaryFormat = 1;
constexpr std::size_t maxValueBytes = 1'000'000'000;

std::string sqlOf(std::string_view statement) {
  const std::size_t dot = statement.find('.');
  const std::string_view file = resources::text(fmt::format("sql/{}.sql", statement.substr(0, dot)));
  const std::string_view rest =
      file.substr(file.find(fmt::format("-- name: {}\n", statement.substr(dot + 1))));
  return std::string(rest.substr(0, rest.find("\n-- name: ")));
}

/// A server's words may be a stranger's, and get no control over the terminal.
std::string firstLine(std::string_view text) {
  constexpr std::size_t maxBytes = 400;
  std::string line(text.substr(0, std::min(text.find('\n'), maxBytes)));
  std::ranges::replace_if(line, [](unsigned char next) { return next < ' ' || next == 0x7f; }, ' ');
  if (line.ends_with('.')) line.pop_back();
  return line;
}

std::string_view remedyFor(std::string_view sqlState) {
  if (sqlState == "53100") return "Free some space on its disk.";
  if (sqlState == "42501" || sqlState == "25006") return "Ask its administrator for the right.";
  return "Try again.";
}

template <class Value>
Value fromBytes(std::string_view bytes) {
  Value value{};
  if (bytes.size() != sizeof value) throw Error("The database returned a value of an unexpected type.");
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

}  // namespace

Rows::Rows(pg_result* result) : result_(result, PQclear) {}

int Rows::count() const {
  return PQntuples(result_.get());
}

std::string_view Rows::text(int row, int column) const {
  return {PQgetvalue(result_.get(), row, column),
          static_cast<std::size_t>(PQgetlength(result_.get(), row, column))};
}

std::int64_t Rows::integer(int row, int column) const {
  return static_cast<std::int64_t>(be64toh(fromBytes<std::uint64_t>(text(row, column))));
}

Uuid Rows::uuid(int row, int column) const {
  return {fromBytes<decltype(Uuid::bytes)>(text(row, column))};
}

Connection::Connection(const std::string& settings, std::string name)
    : name_(std::move(name)), connection_(PQconnectdb(settings.c_str()), PQfinish) {
  throwIfLost();
  PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
  runScript(sqlOf("schema.set_up_session"));
}

Rows Connection::run(std::string_view statement, std::initializer_list<Parameter> parameters) {
  std::vector<Oid> types;
  std::vector<const char*> values;
  std::vector<int> lengths;
  for (const Parameter& parameter : parameters) {
    const auto bytes = parameter.bytes();
    if (bytes.size() > maxValueBytes) throw Error("Cannot store more than 1 GB in one piece. Split it.");
    types.push_back(static_cast<Oid>(parameter.type()));
    values.push_back(bytes.empty() ? "" : reinterpret_cast<const char*>(bytes.data()));
    lengths.push_back(static_cast<int>(bytes.size()));
  }
  const std::vector<int> formats(types.size(), binaryFormat);
  const int count = static_cast<int>(types.size());
  auto name = prepared_.find(statement);
  if (name == prepared_.end()) {
    const std::string key(statement);
    checked(PQprepare(connection_.get(), key.c_str(), sqlOf(statement).c_str(), count, types.data()));
    name = prepared_.insert(key).first;
  }
  return checked(PQexecPrepared(connection_.get(), name->c_str(), count, values.data(), lengths.data(),
                                formats.data(), binaryFormat));
}

void Connection::runScript(std::string_view sql) {
  checked(PQexec(connection_.get(), std::string(sql).c_str()));
}

std::vector<std::string> Connection::notifications() {
  pollfd socket{.fd = PQsocket(connection_.get()), .events = POLLIN};
  while (::poll(&socket, 1, 0) > 0 && PQconsumeInput(connection_.get()) == 1) continue;
  throwIfLost();

  std::vector<std::string> payloads;
  using Notification = std::unique_ptr<PGnotify, void (*)(void*)>;
  while (const Notification next{PQnotifies(connection_.get()), PQfreemem})
    payloads.emplace_back(next->extra);
  return payloads;
}

Rows Connection::checked(pg_result* result) {
  Rows rows(result);
  const ExecStatusType status = PQresultStatus(result);
  if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return rows;
  throwIfLost();
  const char* cause = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
  const char* state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
  throw Error("A request to {} failed: {}. {}", name_,
              firstLine(cause != nullptr ? cause : PQerrorMessage(connection_.get())),
              remedyFor(state != nullptr ? state : ""));
}

void Connection::throwIfLost() {
  if (PQstatus(connection_.get()) == CONNECTION_OK) return;
  throw ConnectionLost("Cannot reach {}: {}. Check the server, the network and your credentials.", name_,
                       firstLine(PQerrorMessage(connection_.get())));
}

Transaction::Transaction(Connection& connection, Mode mode) : connection_(connection) {
  connection_.runScript(sqlOf(mode == Mode::Write ? "transactions.begin" : "transactions.begin_snapshot"));
}

Transaction::~Transaction() {
  if (open_) release(connection_, "transactions.rollback");
}

void Transaction::commit() {
  open_ = false;
  connection_.runScript(sqlOf("transactions.commit"));
}

void release(Connection& connection, std::string_view statement,
             std::initializer_list<Parameter> parameters) noexcept {
  try {
    connection.run(statement, parameters);
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace lucerna::db
