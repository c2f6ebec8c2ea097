#include "app/gui/analysis/shown_field.h"

#include "app/analysis/field_colours.h"

namespace lucerna::app::gui {

ShownField::ShownField(Workspace& workspace, const Results& results)
    : display_(workspace.display), results_(results) {
  connect(&results, &Results::changed, this, &ShownField::followResult);
  connect(&results, &Results::presented, this, [this] {
    const std::vector<plugins::Field>& fields = findings_->result.fields;
    if (!fields.empty() && fields.front().values) show(0);
  });
  connect(&display_, &ScanDisplay::changed, this, [this] {
    if (!display_.recoloured() && std::exchange(index_, {})) Q_EMIT changed();
  });
}

void ShownField::followResult() {
  if (findings_ == results_.findings() && results_.standing() <= analysis::Standing::ScanMoved) return;
  if (index_) display_.showAll();
  show({});
  findings_ = results_.findings();
}

void ShownField::show(std::optional<std::size_t> index) {
  if (!index) return display_.restoreColours();
  const plugins::Field& wanted = findings_->result.fields.at(*index);
  const ScanId scan = findings_->scanOf(wanted).id;
  index_ = index;
  setRange(analysis::naturalRange(wanted));
  const auto other =
      std::ranges::find_if(findings_->scans, [&](const plugins::InputScan& one) { return one.id != scan; });
  display_.showAlone(scan, other != findings_->scans.end() ? std::optional(other->id) : std::nullopt);
}

const plugins::Field* ShownField::field() const {
  return index_ ? &findings_->result.fields[*index_] : nullptr;
}

void ShownField::setRange(cloud::Range range) {
  const plugins::Field& shown = *field();
  range_ = range;
  colouring_ = analysis::colouringOf(*findings_, shown, range);
  display_.recolour(shown.scan, colouring_);
  Q_EMIT changed();
}

std::optional<float> ShownField::valueOf(const render::Pick& point) const {
  const plugins::Field& shown = *field();
  if (point.scan != shown.scan) return {};
  return shown.values->read(findings_->scanOf(shown).points->blocks()[point.node].first + point.point, 1)
      .front();
}

}  // namespace lucerna::app::gui
