#include "db/server_address.h"

#include <libpq-fe.h>

#include <algorithm>
#include <array>
#include <memory>
#include <sstream>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/web_address.h"

namespace lucerna::db {
namespace {

using Options = std::map<std::string, std::string>;

constexpr std::array<std::string_view, 4> placeKeys{"user", "host", "port", "dbname"};
constexpr std::array<std::string_view, 5> queryKeys{"service", "sslmode", "channel_binding",
                                                    "connect_timeout", "target_session_attrs"};

bool isAmong(std::string_view word, const auto& words) {
  return std::ranges::find(words, word) != words.end();
}

/// Those that have a value other than libpq's built-in one, or all that have a value.
Options taken(PQconninfoOption* list, bool onlyChosen) {
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> owner(list, PQconninfoFree);
  Options options;
  for (const PQconninfoOption* option = list; option != nullptr && option->keyword != nullptr; ++option) {
    if (option->val == nullptr || *option->val == '\0') continue;
    const bool builtIn = option->compiled != nullptr && std::string_view(option->val) == option->compiled &&
                         (option->envvar == nullptr || std::getenv(option->envvar) == nullptr);
    if (!onlyChosen || !builtIn) options[option->keyword] = option->val;
  }
  return options;
}

std::vector<std::string> itemsOf(const std::string& list) {
  std::vector<std::string> items;
  std::istringstream stream(list + ',');
  for (std::string item; std::getline(stream, item, ',');) items.push_back(item);
  return items;
}

bool isThisMachine(const std::string& host) {
  return host.empty() || host.starts_with('/') || host == "localhost" || host == "127.0.0.1" || host == "::1";
}

std::string encoded(std::string_view text) {
  return percentEncoded(text, "-._~");
}

}  // namespace

ServerAddress ServerAddress::parse(const std::string& uri) {
  constexpr std::size_t maxBytes = 2000;
  const bool isUri = (uri.starts_with("postgresql://") || uri.starts_with("postgres://")) &&
                     uri.size() <= maxBytes && uri.find('\0') == std::string::npos;
  PQconninfoOption* parsed = isUri ? PQconninfoParse(uri.c_str(), nullptr) : nullptr;
  // The text is not repeated, as it may hold a password.
  if (parsed == nullptr)
    throw Error("A server's address must be a URI like postgresql://db.example.org/dig.");
  ServerAddress address;
  address.options_ = taken(parsed, false);
  for (const auto& [key, value] : address.options_) {
    if (key == "password") {
      throw Error(
          "A server's URI cannot hold a password, since the project's folder keeps it. Put the password in "
          "~/.pgpass or PGPASSWORD.");
    }
    if (!isAmong(key, placeKeys) && !isAmong(key, queryKeys)) {
      throw Error("A server's URI cannot set '{}'. Set it in a service file or a PG* variable.", key);
    }
    if (address.options_.contains("service") && key != "service" && key != "dbname" && key != "user") {
      throw Error("A server's URI cannot set '{}' beside a service. Set it in the service file.", key);
    }
  }
  const std::size_t ports = itemsOf(address.value("port")).size();
  if (ports != 1 && ports != itemsOf(address.value("host")).size())
    throw Error("A server's URI must have one port, or one for each host.");
  return address;
}

std::string ServerAddress::uri() const {
  std::string text = "postgresql://";
  if (!user().empty()) text += encoded(user()) + '@';
  const std::vector<std::string> hosts = itemsOf(value("host"));
  const std::vector<std::string> ports = itemsOf(value("port"));
  for (std::size_t at = 0; at < hosts.size(); ++at) {
    if (at > 0) text += ',';
    const bool isIpv6 = hosts[at].find(':') != std::string::npos;
    text += isIpv6 ? '[' + percentEncoded(hosts[at], ":.") + ']' : encoded(hosts[at]);
    if (const std::string& port = ports[at % ports.size()]; !port.empty()) text += ':' + encoded(port);
  }
  text += '/' + encoded(value("dbname"));
  char separator = '?';
  for (const auto& [key, given] : options_) {
    if (isAmong(key, queryKeys)) text += std::exchange(separator, '&') + key + '=' + encoded(given);
  }
  return text;
}

ServerAddress ServerAddress::withUser(const std::string& user) const {
  ServerAddress changed = *this;
  changed.options_.erase("user");
  if (!user.empty()) changed.options_["user"] = user;
  return changed;
}

std::string ServerAddress::settings() const {
  const Options ambient = taken(PQconndefaults(), true);
  Options all = options_;
  all.insert({{"client_encoding", "UTF8"}, {"fallback_application_name", "lucerna"}});
  // Without these, a cable that is pulled goes unnoticed for hours.
  const Options timeouts{{"connect_timeout", "10"},
                         {"keepalives_idle", "15"},
                         {"keepalives_interval", "5"},
                         {"keepalives_count", "3"},
                         {"tcp_user_timeout", "30000"}};
  for (const auto& timeout : timeouts) {
    if (!ambient.contains(timeout.first)) all.insert(timeout);
  }
  if (!ambient.contains("sslmode") && !std::ranges::all_of(itemsOf(value("host")), isThisMachine))
    all.try_emplace("sslmode", "require");
  // A URI does not weaken what the user's environment demands.
  const std::array<std::string_view, 6> modes{"disable", "allow",     "prefer",
                                              "require", "verify-ca", "verify-full"};
  if (ambient.contains("sslmode") && all.contains("sslmode") &&
      std::ranges::find(modes, ambient.at("sslmode")) > std::ranges::find(modes, all["sslmode"])) {
    all.erase("sslmode");
  }
  if (ambient.contains("channel_binding")) all.erase("channel_binding");
  // A password that the environment gives along with a host is for that host. ~/.pgpass still applies.
  if (ambient.contains("host") && options_.contains("host") && ambient.at("host") != value("host"))
    all["password"] = "";

  std::string text;
  for (const auto& [key, given] : all) {
    text += key + "='";
    for (const char next : given)
      text += next == '\'' || next == '\\' ? std::string{'\\', next} : std::string{next};
    text += "' ";
  }
  return text;
}

std::string ServerAddress::value(const std::string& key) const {
  const auto found = options_.find(key);
  return found == options_.end() ? "" : found->second;
}

}  // namespace lucerna::db
