#include "app/gui/analysis/tool_menu.h"

#include "app/gui/analysis/plain_label.h"
#include "app/gui/icons.h"

namespace lucerna::app::gui {

ToolMenu::ToolMenu(Workspace& workspace, Results& results, const analysis::Toolbox& toolbox)
    : workspace_(workspace), results_(results), toolbox_(toolbox) {
  for (const analysis::ToolEntry& tool : toolbox_.tools) addEntry(tool);
  connect(&workspace.document, &Document::opened, this, [this] { dialogs_.clear(); });
  workspace.analysisMenu.setToolTipsVisible(true);
  if (!toolbox_.failures.empty()) {
    QStringList lines;
    for (const std::string& failure : toolbox_.failures) lines << QString::fromStdString(failure);
    workspace
        .addAction(workspace.analysisMenu, "skippedModules", tr("&Skipped Plug-ins"), {},
                   [this, lines] { workspace_.banner.warn(lines.join('\n')); })
        ->setIcon(icon("warning"));
    workspace.banner.inform(lines.join('\n'));
  }
  workspace.analysisMenu.addSeparator();
}

void ToolMenu::addEntry(const analysis::ToolEntry& tool) {
  const QString title = QString::fromStdString(tool.description.title).replace('&', "&&") + "…";
  QAction* entry = workspace_.addAction(workspace_.analysisMenu, (tool.description.name + "Tool").c_str(),
                                        title, {}, [this, &tool] { ask(tool); });
  const auto follow = [&document = workspace_.document, &tool, entry] {
    const bool hasScans = document.site().placed().size() >= tool.scanCount();
    entry->setEnabled(document.isOpen() && !document.isReadOnly() && hasScans);
    entry->setToolTip(document.isReadOnly() ? tr("This project is read-only.")
                      : hasScans            ? plainTip(tool.description.summary)
                                 : tr("Open more scans first: this takes %1.").arg(tool.scanCount()));
  };
  follow();
  connect(&workspace_.document, &Document::siteChanged, entry, follow);
}

void ToolMenu::ask(const analysis::ToolEntry& tool) {
  std::optional<KeptResult> last;
  for (const KeptResult& result : workspace_.document.notes().results.all()) {
    if (result.tool == tool.description.name && (!last || result.created.time >= last->created.time))
      last = result;
  }
  if (!last || dialogs_.contains(tool.description.name)) return dialogOf(tool).present();
  workspace_.startOnBlobs(QString::fromStdString(tool.description.title),
                          [this, &tool, last](annotations::Blobs& blobs, Progress& progress) -> Jobs::Finish {
                            try {
                              // Without scans, no field is fetched.
                              return [this, findings = analysis::recall(*last, {}, blobs, progress)] {
                                repeat(findings);
                              };
                            } catch (const Error&) {
                              return [this, &tool] { dialogOf(tool).present(); };
                            }
                          });
}

void ToolMenu::repeat(const Findings& findings) {
  const analysis::ToolEntry* tool = find(findings.request.tool);
  if (tool == nullptr)
    throw Error("The tool '{}' is not installed. Put its module in {}.", findings.request.tool,
                analysis::Toolbox::userFolder().string());
  Request request = findings.request;
  // Pairs were picked where the scans stood then.
  std::erase_if(request.arguments, [](const auto& argument) {
    return std::holds_alternative<std::vector<analysis::WorldPair>>(argument.second);
  });
  ToolDialog& dialog = dialogOf(*tool);
  dialog.fill(request);
  dialog.present();
}

ToolDialog& ToolMenu::dialogOf(const analysis::ToolEntry& tool) {
  std::unique_ptr<ToolDialog>& dialog = dialogs_[tool.description.name];
  if (!dialog) {
    dialog = std::make_unique<ToolDialog>(workspace_, tool);
    connect(dialog.get(), &QDialog::accepted, this, [this, &tool, &asked = *dialog] {
      workspace_.banner.attempt([&] { results_.run(tool, asked.request()); });
    });
  }
  return *dialog;
}

}  // namespace lucerna::app::gui
