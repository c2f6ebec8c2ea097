#include "app/gui/analysis/find_others.h"

namespace lucerna::app::gui {

void addFindOthers(Workspace& workspace, Results& results, const ToolMenu& tools) {
  const analysis::ToolEntry* tool = tools.find("retrieve");
  const Document& document = workspace.document;
  QAction* action = workspace.addAction(
      workspace.analysisMenu, "findOthers", QObject::tr("Find &Others Like This"), Qt::CTRL | Qt::Key_L,
      [&results, &document, tool] {
        results.run(*tool,
                    {.tool = tool->description.name, .shapes = {{"query", chosenShape(document).value()}}});
      });
  action->setToolTip(
      QObject::tr("Rank the project's regions and meshes by their likeness to the chosen one"));
  workspace.needsChoice(action, [&document, tool] {
    return tool != nullptr && !document.isReadOnly() && chosenShape(document);
  });
}

}  // namespace lucerna::app::gui
