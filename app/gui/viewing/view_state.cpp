#include "app/gui/viewing/view_state.h"

namespace lucerna::app::gui {
namespace {

template <class Value>
auto hiddenOf(const Catalogue<Value>& catalogue) {
  std::vector<decltype(Value::id)> ids;
  for (const Value& value : catalogue.all()) {
    if (!value.visible) ids.push_back(value.id);
  }
  return ids;
}

template <class Value>
auto hidingOnly(const std::vector<decltype(Value::id)>& hidden, const Catalogue<Value>& catalogue) {
  std::vector<annotations::Change<Value>> changes;
  for (const Value& value : catalogue.all()) {
    const bool visible = std::ranges::count(hidden, value.id) == 0;
    if (visible != value.visible) changes.emplace_back(value, value).after->visible = visible;
  }
  return changes;
}

}  // namespace

NamedView asSeenNow(NamedView view, const Workspace& workspace) {
  const Document& document = workspace.document;
  aim(view, workspace.viewport.camera(), workspace.viewport.clipping(), document.site().world);
  view.light = workspace.viewport.appearance().rakingLight;
  view.hiddenGroups = hiddenOf(document.notes().groups);
  view.hiddenMeshes = hiddenOf(document.notes().meshes);
  view.hiddenScans.clear();
  for (const SiteScan& scan : document.site().scans) {
    if (!scan.record.visible) view.hiddenScans.push_back(scan.record.id);
  }
  return view;
}

void stage(const NamedView& view, Workspace& workspace) {
  Document& document = workspace.document;
  workspace.viewport.setClipping(clippingOf(view, document.site().world));
  render::Appearance appearance = workspace.viewport.appearance();
  appearance.rakingLight = view.light;
  workspace.viewport.setAppearance(appearance);

  const Changes changes{.groups = hidingOnly(view.hiddenGroups, document.notes().groups),
                        .meshes = hidingOnly(view.hiddenMeshes, document.notes().meshes)};
  Site wanted = document.site();
  showScansOf(view, wanted);
  std::erase_if(wanted.scans, [&](const SiteScan& scan) {
    return scan.record.visible == document.site().find(scan.record.id)->record.visible;
  });
  if (changes.empty() && wanted.scans.empty()) return;
  const QString action = QObject::tr("Show and Hide");
  workspace.edits.history().beginMacro(action);
  const auto end = qScopeGuard([&] { workspace.edits.history().endMacro(); });
  workspace.edits.apply(changes, action);
  for (const SiteScan& scan : wanted.scans) workspace.edits.save(scan.record, action);
}

}  // namespace lucerna::app::gui
