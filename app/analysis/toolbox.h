#pragma once

#include <filesystem>
#include <span>

#include "plugins/api/tool.h"

namespace lucerna::app::analysis {

/// Picked in the world's coordinates, and so as people read and type them.
struct WorldPair {
  Vector first;
  Vector second;

  friend bool operator==(const WorldPair&, const WorldPair&) = default;
};

/// A position in the world's coordinates, or three angles in degrees.
struct Triple {
  Vector numbers = Vector::Zero();

  /// As it is typed: "1.5,-2,3".
  [[nodiscard]] std::string text() const {
    return fmt::format("{},{},{}", numbers.x(), numbers.y(), numbers.z());
  }

  friend bool operator==(const Triple&, const Triple&) = default;
};

/// A parameter's value. A length is in metres, and a choice goes by its name.
using Argument = std::variant<bool, int, double, std::string, std::vector<WorldPair>, Triple>;

/// What stands for a project's own shapes in place of a folder: all, its regions, and its meshes.
inline constexpr std::array<std::string_view, 3> projectLibraries{"project", "regions", "meshes"};

/// A tool's parameter, as a dialog or a subcommand asks for it.
struct Input {
  enum class Kind {
    Scan,    ///< In `Request::scans`.
    Length,  ///< A double above 0, or nothing, which leaves it to the tool.
    Number,  ///< A double.
    Count,   ///< An int.
    Flag,    ///< A bool.
    Choice,  ///< One of `choices`.
    Pairs,
    Mesh,        ///< In `Request::shapes`.
    MeshOrScan,  ///< Likewise.
    Position,    ///< A Triple, or nothing.
    Angles,      ///< Likewise.
    Shape,       ///< In `Request::shapes`, where it may also be a region.
    Library,     ///< A folder, or in a project, one of `projectLibraries`.
  };

  Kind kind;
  std::string name;
  std::string label;
  std::string help;
  std::optional<Argument> preset;
  std::vector<std::string> choices;
  double least;
  double most;
  bool isAdvanced;

  [[nodiscard]] bool isShape() const { return kind == Kind::Mesh || kind == Kind::MeshOrScan; }
  [[nodiscard]] bool isAmongShapes() const { return isShape() || kind == Kind::Shape; }
};

/// A tool that has been loaded. Copies work for as long as the program runs.
struct ToolEntry {
  plugins::Description description;
  std::vector<Input> inputs;
  std::function<std::unique_ptr<plugins::Tool>()> make;

  /// Throws Error if the tool's declaration is not valid.
  [[nodiscard]] static ToolEntry of(std::function<std::unique_ptr<plugins::Tool>()> make);
  [[nodiscard]] std::size_t scanCount() const;
  /// Whether it takes a scan, or can.
  [[nodiscard]] bool readsScans() const;
  [[nodiscard]] bool takesRegionsAsShapes() const;
};

/// The program's own subcommands, whose names no tool may take.
[[nodiscard]] std::span<const std::string_view> reservedCommands();

/// The tools of some modules.
struct Toolbox {
  std::vector<ToolEntry> tools;       ///< By folder, then by the module's file name.
  std::vector<std::string> failures;  ///< A line for each module or tool that was skipped.

  /// Where the user's own modules go.
  [[nodiscard]] static std::filesystem::path userFolder();
  /// From the folder that came with the program, and from the user's.
  [[nodiscard]] static Toolbox load();
  [[nodiscard]] static Toolbox load(std::span<const std::filesystem::path> folders);

  /// Null if there is none.
  [[nodiscard]] const ToolEntry* find(std::string_view name) const;
};

}  // namespace lucerna::app::analysis
