#pragma once

#include <dlfcn.h>

#include "plugins/api/tool.h"

namespace lucerna::plugins {

/// A tool of a module that was built with this program.
[[nodiscard]] inline std::unique_ptr<Tool> toolOfModule(const std::string& name, std::size_t index = 0) {
  const std::filesystem::path file =
      std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../lib/lucerna" / (name + ".so");
  void* library = dlopen(file.c_str(), RTLD_NOW);
  if (library == nullptr) throw Error("{}", dlerror());
  return static_cast<const Module*>(dlsym(library, "lucernaModule"))->makeTool(index);
}

}  // namespace lucerna::plugins
