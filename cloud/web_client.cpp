#include "cloud/web_client.h"

#include <curl/curl.h>
#include <strings.h>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <thread>

#include "cloud/bad_file.h"

namespace lucerna::cloud {

struct WebClient::Reply {
  std::uint64_t maxBytes;
  std::string body;
  std::string contentRange;
  long status = 0;
  CURLcode result = CURLE_OK;

  static std::size_t onBody(char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
    Reply& reply = *static_cast<Reply*>(self);
    if (count > reply.maxBytes - reply.body.size()) return 0;
    reply.body.append(bytes, count);
    return count;
  }

  static std::size_t onHeader(char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
    constexpr std::string_view name = "content-range:";
    if (count > name.size() && ::strncasecmp(bytes, name.data(), name.size()) == 0)
      static_cast<Reply*>(self)->contentRange.assign(bytes + name.size(), bytes + count);
    return count;
  }

  [[nodiscard]] bool isWorthRepeating() const {
    constexpr std::array passing{CURLE_PARTIAL_FILE, CURLE_GOT_NOTHING, CURLE_SEND_ERROR, CURLE_RECV_ERROR,
                                 CURLE_COULDNT_CONNECT};
    return status >= 500 || status == 429 || std::ranges::find(passing, result) != passing.end();
  }

  void throwIfFailed(const std::string& url) const {
    if (status >= 300 && status < 400)
      throw badFile(url, "the server redirects to another address. Give that as the scan's URL.");
    if (status >= 400) throw badFile(url, "the server answers with status {}. Check the scan's URL.", status);
    if (result != CURLE_OK && result != CURLE_WRITE_ERROR)
      throw badFile(url, "{}. Check the network and the scan's URL.", curl_easy_strerror(result));
  }
};

WebClient::WebClient() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  if (started != CURLE_OK)
    throw Error("Cannot start libcurl: {}. Reinstall it.", curl_easy_strerror(started));
}

std::string WebClient::whole(const std::string& url, std::uint64_t maxBytes) const {
  Reply reply = get(url, "", maxBytes);
  if (reply.result != CURLE_OK) throw damagedFile(url, "it is far too long");
  return std::move(reply.body);
}

WebClient::Part WebClient::part(const std::string& url, std::uint64_t offset, std::uint64_t count) const {
  Reply reply = get(url, fmt::format("{}-{}", offset, offset + count - 1), count);
  if (reply.status != 206)
    throw badFile(url, "the server does not answer range requests. Use one that does.");
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  std::uint64_t total = 0;
  const int numbers = std::sscanf(reply.contentRange.c_str(), " bytes %" SCNu64 "-%" SCNu64 "/%" SCNu64,
                                  &first, &last, &total);
  if (numbers != 3 || first != offset || reply.result != CURLE_OK || reply.body.size() != count)
    throw badFile(url, "the server sent another range than was asked for. Check the file there.");
  return {std::move(reply.body), total};
}

WebClient::Reply WebClient::get(const std::string& url, const std::string& range,
                                std::uint64_t maxBytes) const {
  constexpr int maxAttempts = 3;
  Handle handle = takeHandle();
  CURL* curl = handle.get();
  Reply reply{maxBytes};
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_RANGE, range.empty() ? nullptr : range.c_str());
  // A range counts the bytes as they are stored, so only whole files may come compressed.
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, range.empty() ? "" : nullptr);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);
  curl_easy_setopt(curl, CURLOPT_HEADERDATA, &reply);
  for (int attempt = 1;; ++attempt) {
    reply = {maxBytes};
    reply.result = curl_easy_perform(curl);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    if (attempt == maxAttempts || !reply.isWorthRepeating()) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(100 * attempt));
  }
  reply.throwIfFailed(url);
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(handle));
  return reply;
}

WebClient::Handle WebClient::takeHandle() const {
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    Handle handle = std::move(idle_.back());
    idle_.pop_back();
    return handle;
  }
  constexpr long patienceSeconds = 15;
  Handle handle(curl_easy_init(), curl_easy_cleanup);
  CURL* curl = handle.get();
  if (curl == nullptr) throw std::bad_alloc();
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "Lucerna");
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, patienceSeconds);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, patienceSeconds);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, &Reply::onBody);
  curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, &Reply::onHeader);
  return handle;
}

}  // namespace lucerna::cloud
