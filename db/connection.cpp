#include "db/connection.h"

#include <endian.h>
#include <libpq-fe.h>
#include <poll.h>

#include "resources/resources.h"

namespace lucerna::db {
namespace {

// PostgreSQL's fixed type numbers, from its catalogue pg_type.
constexpr Oid byteaType = 17;
constexpr Oid bigintType = 20;
constexpr Oid textType = 25;
constexpr Oid uuidType = 2950;
constexpr int binaryFormat = 1;
constexpr std::size_t maxValueBytes = 1'000'000'000;

std::string sqlOf(std::string_view statement) {
  const std::size_t dot = statement.find('.');
  const std::string_view file = resources::text(fmt::format("sql/{}.sql", statement.substr(0, dot)));
  const std::string_view rest =
      file.substr(file.find(fmt::format("-- name: {}\n", statement.substr(dot + 1))));
  return std::string(rest.substr(0, rest.find("\n-- name: ")));
}

std::string_view firstLine(std::string_view text) {
  return text.substr(0, text.find('\n'));
}

template <class Value>
Value fromBytes(std::string_view bytes) {
  Value value{};
  if (bytes.size() != sizeof value) throw Error("The database returned a value of an unexpected type.");
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

}  // namespace

Parameter::Parameter(std::string_view text) : type_(textType), bytes_(std::as_bytes(std::span(text))) {}
Parameter::Parameter(std::span<const std::byte> bytes) : type_(byteaType), bytes_(bytes) {}
Parameter::Parameter(const Uuid& uuid) : type_(uuidType), bytes_(std::as_bytes(std::span(uuid.bytes))) {}
Parameter::Parameter(std::int64_t number) : type_(bigintType), bigEndian_(htobe64(number)) {}

std::span<const std::byte> Parameter::bytes() const {
  if (type_ == bigintType) return std::as_bytes(std::span(&bigEndian_, 1));
  return bytes_;
}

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

Connection::Connection(const std::string& settings) : connection_(PQconnectdb(settings.c_str()), PQfinish) {
  throwIfLost();
  PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
}

Rows Connection::run(std::string_view statement, std::initializer_list<Parameter> parameters) {
  std::vector<Oid> types;
  std::vector<const char*> values;
  std::vector<int> lengths;
  for (const Parameter& parameter : parameters) {
    const auto bytes = parameter.bytes();
    if (bytes.size() > maxValueBytes) throw Error("Cannot store more than 1 GB in one piece. Split it.");
    types.push_back(parameter.type());
    values.push_back(bytes.empty() ? "" : reinterpret_cast<const char*>(bytes.data()));
    lengths.push_back(static_cast<int>(bytes.size()));
  }
  const std::vector<int> formats(types.size(), binaryFormat);
  return checked(PQexecParams(connection_.get(), sqlOf(statement).c_str(), static_cast<int>(types.size()),
                              types.data(), values.data(), lengths.data(), formats.data(), binaryFormat));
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
  while (const Notification next{PQnotifies(connection_.get()), PQfreemem}) {
    if (next->be_pid != PQbackendPID(connection_.get())) payloads.emplace_back(next->extra);
  }
  return payloads;
}

Rows Connection::checked(pg_result* result) {
  Rows rows(result);
  const ExecStatusType status = PQresultStatus(result);
  if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return rows;
  throwIfLost();
  const char* cause = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
  throw Error("The database refused a request: {}.",
              firstLine(cause != nullptr ? cause : PQerrorMessage(connection_.get())));
}

void Connection::throwIfLost() {
  if (PQstatus(connection_.get()) == CONNECTION_OK) return;
  throw ConnectionLost("Cannot reach the database: {}. Try again.",
                       firstLine(PQerrorMessage(connection_.get())));
}

Transaction::Transaction(Connection& connection, Mode mode) : connection_(connection) {
  connection_.run(mode == Mode::Write ? "transactions.begin" : "transactions.begin_snapshot");
}

Transaction::~Transaction() {
  if (open_) release(connection_, "transactions.rollback");
}

void Transaction::commit() {
  open_ = false;
  connection_.run("transactions.commit");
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
