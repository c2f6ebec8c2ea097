#pragma once

#include <gtest/gtest.h>

#include "cuda/device.h"

namespace lucerna::tests {

[[nodiscard]] inline bool hasCuda() {
  return cuda::Device::choose(cuda::DeviceChoice::Auto).processor() == cuda::Processor::Cuda;
}

/// A fixture whose tests run on the CPU and on CUDA. The second is skipped without a card.
class OnEachDevice : public testing::TestWithParam<cuda::DeviceChoice> {
protected:
  void SetUp() override {
    if (GetParam() == cuda::DeviceChoice::Cuda && !hasCuda()) GTEST_SKIP() << "There is no CUDA device";
  }
  [[nodiscard]] static const cuda::Device& device() { return cuda::Device::choose(GetParam()); }
};

}  // namespace lucerna::tests

#define RUN_ON_EACH_DEVICE(Fixture)                                                                      \
  INSTANTIATE_TEST_SUITE_P(                                                                              \
      On, Fixture, testing::Values(lucerna::cuda::DeviceChoice::Cpu, lucerna::cuda::DeviceChoice::Cuda), \
      [](const auto& test) { return test.index == 0 ? "Cpu" : "Cuda"; })

#define SKIP_WITHOUT_CUDA() \
  if (!lucerna::tests::hasCuda()) GTEST_SKIP() << "There is no CUDA device"
