#include "render/labels/label_layout.h"

#include <gtest/gtest.h>

#include <random>

namespace lucerna::render {
namespace {

using annotations::Priority;

/// Looking along y from the origin, at a wall 20 m away that fills the left half of the picture.
class LabelLayout : public testing::Test {
protected:
  [[nodiscard]] std::vector<PlacedLabel> place(std::span<const Label> labels,
                                               double devicePixelRatio = 1) const {
    const auto depthsAt = [this](std::span<const cloud::Pixel> pixels) {
      std::vector<float> depths;
      for (const cloud::Pixel& pixel : pixels)
        depths.push_back(pixel.x() < view_.size().width / 2.0 ? 20 : HUGE_VALF);
      return depths;
    };
    const auto plate = [=](const Label& label) {
      return QSize(static_cast<int>(40 + 8 * label.title.size()), 28) * devicePixelRatio;
    };
    const auto emblem = [](const Label& label, int side) {
      return label.draft ? QSize() : QSize(side, side);
    };
    return layOut(labels, view_, reach_, {devicePixelRatio, depthsAt, plate, emblem});
  }

  static Label at(const Vector& position, Priority priority = Priority::High) {
    return {.id = AnnotationId::random(), .title = "Niche", .position = position, .priority = priority};
  }

  const cloud::View view_{{}, {1000, 700}, Box(Vector::Constant(-100), Vector::Constant(100))};
  const LabelReach reach_{10, 30};
};

TEST_F(LabelLayout, LowerPrioritiesFadeInSoonerAndTheHighestAlwaysShows) {
  const auto opacity = [&](Priority priority, double metres) {
    const std::vector labels{at({0.1, metres, 0}, priority)};
    const std::vector<PlacedLabel> placed = place(labels);
    return placed.empty() ? 0 : placed.front().opacity;
  };
  EXPECT_EQ(opacity(Priority::Low, 9), 1);
  EXPECT_NEAR(opacity(Priority::Low, 12), 0.5, 0.01);
  EXPECT_EQ(opacity(Priority::Low, 15), 0);
  EXPECT_EQ(opacity(Priority::Medium, 15), 1);
  EXPECT_NEAR(opacity(Priority::Medium, 36), 0.5, 0.01);
  EXPECT_EQ(opacity(Priority::Medium, 43), 0);
  EXPECT_EQ(opacity(Priority::High, 5000), 1);
}

TEST_F(LabelLayout, ReachSuitsACoinAStatueAndATown) {
  const auto reachOf = [](double metres) {
    return LabelReach::of(Box(Vector::Zero(), Vector(metres, 0, 0)));
  };
  EXPECT_EQ(reachOf(0.03).opacity(Priority::Medium, 0.06), 1) << "all of a small thing is seen at once";
  EXPECT_EQ(reachOf(5).opacity(Priority::Medium, 6), 1);
  EXPECT_EQ(reachOf(5).opacity(Priority::Low, 6), 0);
  EXPECT_EQ(reachOf(5000).opacity(Priority::Medium, 5000), 0);
  EXPECT_EQ(reachOf(5000).opacity(Priority::Low, 100), 1);
}

TEST_F(LabelLayout, AnIconGrowsOnComingNearerButKeepsWithinARange) {
  const auto side = [&](double metres) {
    const std::vector labels{at({metres / 100, metres, 0})};
    return place(labels).at(0).emblem.width();
  };
  EXPECT_EQ(side(0.2), side(1));
  EXPECT_GT(side(1), side(2.4));
  EXPECT_GT(side(2.4), side(10));
  EXPECT_EQ(side(10), side(1000));
}

TEST_F(LabelLayout, AChosenLabelShowsFromAnyDistanceAndThroughWalls) {
  std::vector labels{at({-5, 90, 0}, Priority::Low), at({-10, 90, 0})};
  labels.front().chosen = true;
  const std::vector<PlacedLabel> placed = place(labels);
  ASSERT_EQ(placed.size(), 2);
  EXPECT_EQ(placed[0].opacity, 1);
  EXPECT_LT(placed[1].opacity, 0.5);
}

TEST_F(LabelLayout, NothingOverlapsAndEveryHighPriorityLabelInViewHasAPinNearIt) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    std::normal_distribution<double> spread(0, 1 + seed % 10);
    std::vector<Label> labels;
    for (unsigned index = 0; index < 2U << seed % 12; ++index) {
      labels.push_back(
          at({spread(random), 15 + 2 * spread(random), spread(random)}, Priority(1 + random() % 3)));
      labels.back().title.resize(random() % 25, 'x');
      labels.back().draft = random() % 2 == 0;
    }
    const double ratio = seed % 3 == 0 ? 1.5 : 1;
    const std::vector<PlacedLabel> placed = place(labels, ratio);

    std::vector<QRect> areas;
    for (const PlacedLabel& one : placed) {
      EXPECT_TRUE(one.plate.isEmpty() || QRect(0, 0, 1000, 700).contains(one.plate)) << seed;
      for (const QRect& area : {one.plate, one.emblem}) {
        for (const QRect& other : areas) EXPECT_FALSE(area.intersects(other)) << seed;
        if (!area.isEmpty()) areas.push_back(area);
      }
    }
    for (const Label& label : labels) {
      const Vector pixel = view_.project(label.position);
      const QPoint pin(static_cast<int>(std::floor(pixel.x())), static_cast<int>(std::floor(pixel.y())));
      if (label.priority != Priority::High || pixel.z() < view_.nearMetres() ||
          !QRect(0, 0, 1000, 700).contains(pin))
        continue;
      EXPECT_TRUE(std::ranges::any_of(placed, [&](const PlacedLabel& one) {
        return one.label->priority == Priority::High && (one.pin - pin).manhattanLength() <= 56 * ratio;
      })) << seed;
    }
  }
}

}  // namespace
}  // namespace lucerna::render
