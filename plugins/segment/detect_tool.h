#pragma once

#include "plugins/api/tool.h"
#include "plugins/segment/segmentation.h"

namespace lucerna::segment {

class DetectTool final : public plugins::Tool {
public:
  [[nodiscard]] plugins::Description description() const override;
  void declare(plugins::Parameters& parameters) override;
  [[nodiscard]] plugins::Result run(const plugins::Context& context) const override;

private:
  plugins::InputScan scan_;
  plugins::InputShape example_;
  double leastLikeness_ = 0.7;
  Settings settings_;
};

}  // namespace lucerna::segment
