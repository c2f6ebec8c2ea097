#include "app/analysis/toolbox.h"

#include <dlfcn.h>
#include <link.h>

#include <QDir>
#include <QStandardPaths>
#include <algorithm>
#include <climits>

namespace lucerna::app::analysis {

namespace fs = std::filesystem;

namespace {

fs::path installedFolder() {
  const std::unique_ptr<void, int (*)(void*)> api(::dlopen("liblucerna_plugins.so", RTLD_LAZY | RTLD_NOLOAD),
                                                  ::dlclose);
  std::array<char, PATH_MAX> folder{};
  if (!api || ::dlinfo(api.get(), RTLD_DI_ORIGIN, folder.data()) != 0) return {};
  return fs::path(folder.data()).lexically_normal() / "lucerna";
}

std::vector<fs::path> modulesIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    if (entry.path().extension() == ".so" && entry.is_regular_file(absent)) files.push_back(entry);
  }
  std::ranges::sort(files);
  return files;
}

/// The loader maps a file without looking at its length, and one that was cut short would end the program.
void checkWhole(const fs::path& path) {
  const File file(path, File::Mode::Read);
  ElfW(Ehdr) header{};
  if (file.size() >= sizeof header) file.read(0, std::as_writable_bytes(std::span(&header, 1)));
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
    throw Error("It is not a shared library. Remove it.");
  if (header.e_shoff + std::uint64_t{header.e_shnum} * header.e_shentsize > file.size())
    throw Error("It is cut short. Copy it again.");
}

/// It is never unloaded: results and exceptions may outlast whatever loaded it.
const plugins::Module& moduleIn(const fs::path& file) {
  checkWhole(file);
  void* library = ::dlopen(fs::absolute(file).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) throw Error("It does not load ({}). Build it again.", ::dlerror());
  const auto* module = static_cast<const plugins::Module*>(::dlsym(library, "lucernaModule"));
  if (module == nullptr) throw Error("It declares no tools. Add LUCERNA_MODULE to it.");
  if (module->version != plugins::apiVersion) {
    throw Error(
        "It is for version {} of the plug-in interface, and this Lucerna has version {}. Build it again.",
        module->version, plugins::apiVersion);
  }
  return *module;
}

void addModule(Toolbox& toolbox, const fs::path& file) {
  const auto attempt = [&](std::string_view what, const auto& work) {
    try {
      work();
    } catch (const std::exception& cause) {
      toolbox.failures.push_back(fmt::format("Skipped {} '{}'. {}", what, file.string(), cause.what()));
    }
  };
  attempt("the plug-in", [&] {
    const auto makeTool = moduleIn(file).makeTool;
    for (std::size_t index = 0; makeTool(index) != nullptr; ++index) {
      attempt("a tool of", [&] {
        ToolEntry tool = ToolEntry::of([=] { return makeTool(index); });
        if (toolbox.find(tool.description.name) != nullptr)
          throw Error("Another tool is named '{}'. Rename or remove one.", tool.description.name);
        toolbox.tools.push_back(std::move(tool));
      });
    }
  });
}

}  // namespace

fs::path Toolbox::userFolder() {
  return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filesystemPath() /
         "lucerna/plug-ins";
}

Toolbox Toolbox::load() {
  return load(std::array{installedFolder(), userFolder()});
}

Toolbox Toolbox::load(std::span<const fs::path> folders) {
  Toolbox toolbox;
  for (const fs::path& folder : folders) {
    for (const fs::path& file : modulesIn(folder)) addModule(toolbox, file);
  }
  return toolbox;
}

const ToolEntry* Toolbox::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(tools, [&](const ToolEntry& tool) { return tool.description.name == name; });
  return found == tools.end() ? nullptr : &*found;
}

}  // namespace lucerna::app::analysis
