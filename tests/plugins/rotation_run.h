#pragma once

#include "plugins/api/volume_file.h"
#include "tests/plugins/module_tool.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::plugins {

[[nodiscard]] inline InputMesh inputMesh(Mesh mesh) {
  return {"mesh", std::make_shared<const Mesh>(std::move(mesh))};
}

/// The arguments of the rotation tool, to run it without a host.
struct RotationRun {
  struct Outcome {
    Result result;
    std::vector<std::uint8_t> colliding;
    std::vector<float> clearances;

    template <class Held>
    [[nodiscard]] Held figure(const std::string& key) const {
      return std::get<Held>(std::ranges::find(result.figures, key, &Figure::key)->value);
    }
  };

  InputMesh body;
  MeshOrScan obstacle;
  OptionalPosition pivot;
  int side;
  OptionalMetres margin;
  bool measures = false;

  [[nodiscard]] Outcome on(const cuda::Device& device) const {
    const std::unique_ptr<Tool> tool = toolOfModule("rotation");
    Parameters parameters;
    tool->declare(parameters);
    auto parameter = parameters.list().begin();
    const auto set = [&]<class... Members>(const Members&... values) {
      ((*std::get<Members*>(parameter++->target) = values), ...);
    };
    set(body, obstacle, pivot, side, margin, measures);
    const tests::ScratchFolder scratch;
    Progress progress;
    Outcome outcome{tool->run({device, progress, scratch.path()})};
    outcome.colliding = VolumeFile(outcome.result.volumes[0].file).flags();
    if (measures) outcome.clearances = VolumeFile(outcome.result.volumes[1].file).measures();
    return outcome;
  }
};

}  // namespace lucerna::plugins
