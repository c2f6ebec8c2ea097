#include <QComboBox>
#include <QDialog>
#include <QPushButton>

#include "app/pdf.h"
#include "tests/gui/dig.h"

namespace lucerna::app::gui {
namespace {

using Drawings = AtADig;

TEST_P(Drawings, TwoClicksGiveASectionAtOneToTwenty) {
  User user({dig({{.title = "Hearth"}})}, options());
  user.find<QAction>("drawPlan").trigger();
  user.find<QComboBox>("drawingKind").setCurrentText("Section along a line");
  user.find<QComboBox>("drawingScale").setCurrentText("1:20");
  auto& save = user.find<QPushButton>("saveDrawing");
  user.activate();
  for (const double east : {-0.7, 0.7}) {
    EXPECT_FALSE(save.isEnabled());
    user.mouseDown(user.workspace().viewport.toWidget(middle_ + Vector(east, -0.1, 0)).value().toPoint());
    user.mouseUp();
  }
  user.photograph("section-dialog");
  ASSERT_TRUE(save.isEnabled());
  user.answer([&] { save.click(); }, QString::fromStdString(scratch_ / "section.pdf"));
  user.settle();
  const QString text = Pdf::ofFile(scratch_ / "section.pdf").text(0).simplified();
  for (const char* words : {"Section", "1:20", "Hearth", "looking north"})
    EXPECT_THAT(text.toStdString(), testing::HasSubstr(words));
}

TEST_P(Drawings, TheReportIsOfTheChosenGroup) {
  const Group hearths{.name = "Hearths"};
  User user({dig({{.title = "Oven", .group = hearths.id}, {.title = "Drain"}}, {hearths})}, options());
  user.workspace().document.choose(hearths.id);
  user.choose("saveReport", scratch_ / "report.pdf");
  user.settle();
  const Pdf report = Pdf::ofFile(scratch_ / "report.pdf");
  const QString last = report.text(report.pageCount() - 1);
  EXPECT_TRUE(last.contains("Oven"));
  EXPECT_FALSE(last.contains("Drain"));
}

RUN_ON_EACH_DEVICE(Drawings);

}  // namespace
}  // namespace lucerna::app::gui
