#pragma once

#include "app/cli/command.h"
#include "cuda/device.h"

namespace lucerna::app::cli {

/// `--device`, for each command that computes.
class DeviceOption {
public:
  [[nodiscard]] Option declare() {
    return {"--device",
            "Where to compute; auto takes CUDA if it can run",
            &word_,
            false,
            {"auto", "cpu", "cuda"}};
  }
  [[nodiscard]] cuda::DeviceChoice choice() const {
    if (word_ == "auto") return cuda::DeviceChoice::Auto;
    return word_ == "cpu" ? cuda::DeviceChoice::Cpu : cuda::DeviceChoice::Cuda;
  }
  [[nodiscard]] const cuda::Device& device() const { return cuda::Device::choose(choice()); }

private:
  std::string word_ = "auto";
};

}  // namespace lucerna::app::cli
