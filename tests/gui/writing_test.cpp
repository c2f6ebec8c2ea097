#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QTabWidget>
#include <QTest>
#include <QTextDocument>
#include <random>

#include "app/author.h"
#include "app/gui/notes/text_editor.h"
#include "tests/gui/dig.h"

namespace lucerna::app::gui {
namespace {

using annotations::TextSize;
using annotations::TextStyle;

using Writing = AtADig;

TEST_P(Writing, ANoteIsPlacedDescribedAndSigned) {
  setAuthorName("the surveyor");
  const annotations::Stamp start = stampNow();
  User user({dig()}, options());
  user.press(Qt::Key_T);
  user.click(user.workspace().viewport, user.inView(0.5, 0.5));
  user.type("<b>Coin</b>; DROP TABLE");
  user.press(Qt::Key_Return);

  user.click(user.find<QTextEdit>("annotationText"));
  user.type("A ");
  user.press(Qt::Key_B, Qt::ControlModifier);
  user.type("wörn");
  user.press(Qt::Key_B, Qt::ControlModifier);
  user.type(" <i>follis</i>");
  user.click(*user.find<QComboBox>("annotationType").lineEdit());
  user.type("Numismatic");
  QTest::keyClick(&user.find<QComboBox>("annotationPriority"), Qt::Key_Down);
  user.click(user.find<QCheckBox>("annotationDraft"));
  user.photograph("note");
  user.find<QTabWidget>("annotationTabs").setCurrentIndex(1);
  user.settle();
  user.click(user.find<QLineEdit>("fieldName0"));
  for (const char* cell : {"Find number", "F-17", "Period", "=4th c."}) {
    user.type(cell);
    user.press(Qt::Key_Tab);
  }
  user.photograph("fields");
  user.quit();

  const Annotation note = stored("<b>Coin</b>; DROP TABLE");
  EXPECT_LT((note.position - middle_).norm(), 0.02);
  EXPECT_FALSE(note.region);
  EXPECT_EQ(note.text, "A wörn <i>follis</i>");
  EXPECT_THAT(note.styles, testing::ElementsAre(TextStyle{.begin = 2, .end = 7, .bold = true}));
  EXPECT_EQ(note.type, "Numismatic");
  EXPECT_EQ(note.priority, annotations::Priority::High);
  EXPECT_FALSE(note.published);
  EXPECT_EQ(note.fields, (std::vector<annotations::Field>{{"Find number", "F-17"}, {"Period", "=4th c."}}));
  EXPECT_EQ(note.created.author, "the surveyor");
  EXPECT_GE(note.created.time, start.time);
  EXPECT_GE(note.modified.time, note.created.time);
}

TEST_P(Writing, PastedTextKeepsItsEmphasisAndLinksAndNothingElse) {
  User user({dig({{.title = "Wall"}})}, options());
  user.clickRow("Wall");
  user.click(user.find<QTextEdit>("annotationText"));
  auto* html = new QMimeData;
  html->setHtml(
      "<h1>Red</h1><p style='color: black'><i>see</i><img src='a.png'> <a "
      "href='https://example.org/a'>this</a></p>");
  QApplication::clipboard()->setMimeData(html);
  user.press(Qt::Key_V, Qt::ControlModifier);
  user.type(" or ");
  QApplication::clipboard()->setText("https://example.org/b.");
  user.press(Qt::Key_V, Qt::ControlModifier);
  user.photograph("pasted");
  QApplication::clipboard()->setText(QString(annotations::maxTextBytes, 'x'));
  user.press(Qt::Key_V, Qt::ControlModifier);
  EXPECT_THAT(user.workspace().banner.warning().toStdString(), testing::HasSubstr("Attach it as a file"));
  user.quit();

  const Annotation note = stored("Wall");
  EXPECT_EQ(note.text, "Red\nsee this or https://example.org/b.");
  EXPECT_THAT(note.styles,
              testing::ElementsAre(TextStyle{.begin = 0, .end = 3, .bold = true, .size = TextSize::Large},
                                   TextStyle{.begin = 4, .end = 7, .italic = true},
                                   TextStyle{.begin = 8, .end = 12, .link = "https://example.org/a"},
                                   TextStyle{.begin = 16, .end = 37, .link = "https://example.org/b"}));
}

TEST_P(Writing, AnyTextComesBackFromTheEditorAsItWent) {
  const std::array<std::string, 8> pieces{"a", " ", "<b>", "ä", "點", "🏺", "x\ny", "\t"};
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    RichText rich;
    for (int run = 0; run < 6; ++run) {
      TextStyle style{static_cast<std::uint32_t>(rich.text.size())};
      for (auto count = 1 + random() % 4; count > 0; --count) rich.text += pieces[random() % pieces.size()];
      if (run % 2 == static_cast<int>(seed % 2)) continue;
      style = {style.begin,
               static_cast<std::uint32_t>(rich.text.size()),
               true,
               random() % 2 == 0,
               TextSize(random() % 3),
               random() % 2 == 0 ? "https://example.org/?a=<b>" : ""};
      rich.styles.push_back(style);
    }
    TextEditor editor;
    editor.setRichText(rich);
    EXPECT_EQ(editor.richText(), rich) << seed;
  }
}

TEST_P(Writing, EveryEditIsUndoneAndRedoneDeletionIncluded) {
  User user({dig({{.title = "First"}, {.title = "Second", .position = {0.5, 0, 0}}})}, options());
  const auto state = [&] {
    user.workspace().document.collectEdits();
    std::vector<Annotation> all = user.annotations();
    for (Annotation& one : all) one.version = 0;
    return all;
  };
  std::vector<std::vector<Annotation>> states{state()};
  const auto edited = [&] {
    states.push_back(state());
    EXPECT_NE(states.back(), states[states.size() - 2]);
  };
  user.clickRow("First");
  user.click(user.find<QTextEdit>("annotationText"));
  user.type("ash");
  edited();
  user.click(user.find<QCheckBox>("annotationDraft"));
  edited();
  user.press(Qt::Key_G, Qt::ControlModifier);
  edited();
  user.clickRow("First", true);
  edited();
  user.clickRow("First");
  user.press(Qt::Key_Delete);
  edited();

  for (std::size_t step = states.size() - 1; step-- > 0;) {
    user.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(state(), states[step]) << step;
  }
  EXPECT_EQ(stored("First").text, "");
  for (std::size_t step = 1; step < states.size(); ++step) {
    user.press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(state(), states[step]) << step;
  }
  user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(stored("First").text, "ash");
}

RUN_ON_EACH_DEVICE(Writing);

}  // namespace
}  // namespace lucerna::app::gui
