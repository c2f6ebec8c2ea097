#pragma once

#include <proj.h>

#include <array>
#include <memory>
#include <string>

namespace lucerna::cloud {

struct ProjDeleter {
  void operator()(PJ* object) const { proj_destroy(object); }
  void operator()(PJ_CONTEXT* context) const { proj_context_destroy(context); }
};
using ProjObject = std::unique_ptr<PJ, ProjDeleter>;

/// One thread's access to PROJ, which neither prints nor downloads. It must outlive its objects.
class ProjContext {
public:
  ProjContext() {
    proj_log_func(get(), nullptr, [](void*, int, const char*) {});
    proj_context_set_enable_network(get(), 0);
  }

  [[nodiscard]] PJ_CONTEXT* get() const { return context_.get(); }

  /// Null if the text is no CRS.
  [[nodiscard]] ProjObject crs(const std::string& text) const {
    ProjObject crs(proj_create(get(), (text.starts_with('+') ? text + " +type=crs" : text).c_str()));
    return crs && proj_is_crs(crs.get()) != 0 ? std::move(crs) : nullptr;
  }

  /// On one line. Empty for null.
  [[nodiscard]] std::string wkt(const ProjObject& crs) const {
    if (!crs) return {};
    const std::array<const char*, 2> options{"MULTILINE=NO", nullptr};
    for (const PJ_WKT_TYPE version : {PJ_WKT1_GDAL, PJ_WKT2_2019}) {
      if (const char* text = proj_as_wkt(get(), crs.get(), version, options.data())) return text;
    }
    return {};
  }

private:
  std::unique_ptr<PJ_CONTEXT, ProjDeleter> context_{proj_context_create()};
};

}  // namespace lucerna::cloud
