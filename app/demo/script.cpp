#include "app/demo/script.h"

namespace lucerna::app {

std::vector<ScriptedNote> demoScript() {
  using enum cloud::demo::FeatureKind;
  using Patch = ScriptedNote::Patch;
  using Shows = Exhibit;
  constexpr std::size_t hall = 0;
  constexpr std::size_t west = 1;
  constexpr std::size_t east = 2;
  constexpr std::size_t deep = 3;
  constexpr std::string_view peacocks = "Peacocks at a vase";
  constexpr std::string_view fishes = "Fishes and anchor";
  constexpr std::string_view orant = "Orant between doves";
  constexpr std::string_view vine = "Vine";
  const char* const paintings = "Wall paintings";
  const char* const pottery = "Pottery";
  const char* const graves = "Graves";
  const char* const care = "Conservation";
  const annotations::Field early{"Period", "Late 3rd century"};
  const annotations::Field late{"Period", "4th century"};
  // clang-format off
  return {
    {"Peacocks at a vase", "Painting", 3, peacocks, hall, {-2.85, 4.7, 1.3},
     "<p>Two <b>peacocks</b> face a vase in the lunette of the hall's richest tomb.</p><p>The bird stood for "
     "<i>life after death</i>. The attached picture shows the colours as they were when fresh.</p>",
     {late, {"Technique", "Fresco"}}, {Shows::Peacocks, Shows::SitePlan}, paintings, true},
    {"Amphora F 12", "Find", 3, Amphora, hall, {-1.2, 3.7, 0.5},
     "A <b>whole</b> wine amphora, standing where it was left beside the north door.",
     {{"Find number", "F 12"}, late, {"Height", "0.92 m"}}, {Shows::Amphora}, pottery},
    {"SU 104, burnt layer", "Layer", 2, Patch{0.45}, hall, {-2.75, 1.75, 0},
     "<p>Black, greasy earth over reddened paving, up to <b>6 cm</b> thick.</p><p>It lies under SU 103. "
     "The report names the woods that were burned.</p>",
     {{"Unit", "SU 104"}, late}, {Shows::Section, Shows::Report}},
    {"Groin vaults", "Architecture", 2, Patch{}, hall, {-0.3, 2.6, 2.75},
     "Nine bays, <i>cut</i> from the tuff and not built. The columns carry almost nothing.", {early},
     {Shows::Rosette, Shows::SitePlan}},
    {"Fishes and anchor", "Painting", 2, fishes, hall, {-4.7, 2.85, 1.3},
     "Two fishes beside an <b>anchor</b>, a sign of hope.", {late, {"Technique", "Fresco"}}, {Shows::Fishes}, paintings},
    {"Orant between doves", "Painting", 2, orant, hall, {2.85, 4.7, 1.3},
     "A figure prays with <i>raised hands</i>. It may be the woman who lies below.", {late}, {Shows::Orant}, paintings, true},
    {"Vine scroll", "Painting", 1, vine, hall, {-4.7, -2.85, 1.3},
     "Painted quickly and without a sketch, by the hand that did the fishes.", {late}, {Shows::Vine}, paintings},
    {"Reused column", "Architecture", 2, Column, hall, {1.4, -1.4, 1},
     "A marble shaft from an <b>older building</b>, shortened to fit.", {{"Material", "Marble"}}},
    {"Amphora F 13", "Find", 1, Amphora, hall, {3.7, 3.7, 0.5},
     "Like F 12. A ring of <i>resin</i> lines its neck.", {{"Find number", "F 13"}, late}, {}, pottery},
    {"Burial B 1", "Burial", 2, ArchedGrave, hall, {2.85, -4.3, 0.7},
     "An <b>arcosolium</b>, still closed by its marble table.", {{"Grave", "B 1"}, late}, {}, graves},
    {"Rising damp", "Damage", 1, Patch{0.4}, hall, {-1.4, -4.05, 0.35},
     "The plaster is lifting at the foot of the wall. <b>Check it each spring.</b>", {{"Urgency", "Medium"}}, {}, care},
    {"Sample S 1", "Sample", 1, Patch{0.15}, hall, {-2.9, -1.2, 0},
     "Two litres of ash for sieving, raked out from SU 104.", {{"Sample", "S 1"}}, {Shows::Report}},
    {"SU 103, trodden earth", "Layer", 1, Patch{0.6}, hall, {2.8, -0.4, 0},
     "Earth that visitors carried in. It seals the burnt layer.", {{"Unit", "SU 103"}}, {Shows::Section}},
    {"About this catacomb", "Note", 2, Patch{}, hall, {0, -3, 1.7},
     "<p><big>Lucerna's demo</big></p><p>The rock, its paintings and these notes are all generated. Real ones are "
     "described under <a href=\"https://en.wikipedia.org/wiki/Catacombs_of_Rome\">Catacombs of Rome</a>.</p>",
     {}, {Shows::SitePlan}},
    {"IN PACE", "Inscription", 2, Epitaph, hall, {-0.7, 5.3, 1.7},
     "<p><big>IN PACE</big></p><p><i>In peace</i>, in red letters beside a dove. There is no name.</p>",
     {{"Inventory", "I 1"}, {"Language", "Latin"}}, {Shows::Epitaph}, "", true},
    {"Burial B 7", "Burial", 1, Bones, hall, {-0.7, 12, 1},
     "A skull and long bones, pushed aside for a <i>later</i> burial.", {{"Grave", "B 7"}}, {}, graves},
    {"Robbed grave", "Damage", 1, BrokenSlab, hall, {0, 13, 1.2},
     "The slab was broken at one end, just wide enough for an arm.", {{"Urgency", "Low"}}, {}, care},
    {"Unfinished gallery", "Note", 1, Patch{}, hall, {0, 18, 1.6},
     "Work stopped here. Was the rock too soft?", {}, {}, "", false, true},
    {"Chamber of the Fishes", "Painting", 1, fishes, west, {-2.7, 0, 1.3},
     "A family's chamber with three tombs. The fishes face the door.", {early}, {Shows::Fishes}, paintings},
    {"Amphora F 21", "Find", 1, Amphora, west, {0, 0, 0.5},
     "It held <b>oil</b> for the lamps.", {{"Find number", "F 21"}, early}, {Shows::Amphora}, pottery, true},
    {"Sample S 4", "Sample", 1, Patch{0.15}, west, {0.5, 0.6, 0},
     "Fallen plaster, for a study of its pigments.", {{"Sample", "S 4"}}, {}, "", false, true},
    {"Tile closure", "Burial", 1, Tiles, hall, {6, 14.5, 1.3},
     "Three roof tiles set in mortar: the <i>cheapest</i> way to close a grave.", {{"Grave", "B 19"}}, {}, graves},
    {"Epitaph I 2", "Inscription", 2, Epitaph, hall, {8, 0, 1.4},
     "The same words and dove as on I 1, so probably from one <b>workshop</b>.",
     {{"Inventory", "I 2"}, {"Language", "Latin"}}, {Shows::Epitaph}},
    {"Unused niche", "Architecture", 1, EmptyNiche, hall, {13, 3.5, 1.3},
     "No trace of mortar on its edge. It was cut for sale, and never sold.", {late}},
    {"Chamber of the Orant", "Painting", 3, orant, east, {2.7, 0, 1.3},
     "The best kept of the praying figures.", {late}, {Shows::Orant, Shows::Rosette}, paintings},
    {"Cracked column", "Damage", 2, Column, east, {1.7, 1.7, 1},
     "Scan it again next year, and <b>compare</b>.", {{"Urgency", "High"}}, {}, care, false, true},
    {"Burial B 30", "Burial", 1, ArchedGrave, east, {0, -2.3, 0.7},
     "A side tomb, for two.", {{"Grave", "B 30"}, late}, {}, graves},
    {"Stair to the lower level", "Architecture", 3, Step, hall, {0, -8.5, -0.4},
     "<b>24 steps</b> lead 4.8 m down. They were cut when the upper galleries were full.", {late}, {Shows::SitePlan}},
    {"Worn tread", "Damage", 1, Step, hall, {0, -12, -2.6},
     "Slippery when wet.", {{"Urgency", "High"}}, {}, care},
    {"Epitaph I 9", "Inscription", 1, Epitaph, hall, {4, -17.5, -3.5},
     "The reading needs checking under a <i>low light</i>.", {{"Inventory", "I 9"}}, {}, "", false, true},
    {"Burial B 44", "Burial", 2, Bones, hall, {9, -8, -3.8},
     "An adult, with the head to the end of the niche.", {{"Grave", "B 44"}}, {}, graves},
    {"Deep Chamber", "Painting", 3, peacocks, deep, {0, 2.7, 1.3},
     "The last chamber to be dug. Its peacocks <i>copy</i> those of the hall.", {late}, {Shows::Peacocks}, paintings},
    {"SU 210, flood silt", "Layer", 2, Patch{0.9}, deep, {0, 0, 0},
     "Fine bands of silt. The lower level was given up after it <b>flooded</b>.", {{"Unit", "SU 210"}}, {Shows::Section}},
    {"Amphora F 40", "Find", 1, Amphora, deep, {0, 0, 0.5},
     "Half filled with silt.", {{"Find number", "F 40"}, late}, {}, pottery}};
  // clang-format on
}

}  // namespace lucerna::app
