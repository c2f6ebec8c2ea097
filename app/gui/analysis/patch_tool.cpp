#include "app/gui/analysis/patch_tool.h"

#include "app/analysis/report.h"
#include "app/annotate.h"

namespace lucerna::app::gui {

PatchTool::PatchTool(Workspace& workspace, Results& results, const ShownField& shown)
    : workspace_(workspace),
      results_(results),
      shown_(shown),
      picker_(workspace),
      annotate_(workspace.addAction(
          workspace.analysisMenu, "annotatePatch", tr("Annotate a &Patch"), {},
          [this] {
            if (picker_.isPicking()) return picker_.stop();
            picker_.start(showsSegments() ? tr("Click a segment  ·  Esc ends")
                                          : tr("Click the strongest part of a patch  ·  Esc ends"),
                          [this](const render::Pick& point) { annotate(point); });
            workspace_.viewport.setFocus();
          })),
      measure_(workspace.addAction(workspace.analysisMenu, "measureRegion", tr("&Measure Region"), {},
                                   [this] { measureChosen(); })) {
  annotate_->setCheckable(true);
  annotate_->setToolTip(tr("Makes an annotation, with its figures, of the patch that you click"));
  measure_->setToolTip(tr("Adds the figures of the chosen annotation's region to its fields"));
  connect(&picker_, &PointPicker::stopped, this, [this] { annotate_->setChecked(false); });
  connect(&shown, &ShownField::changed, this, &PatchTool::follow);
  connect(&workspace.document, &Document::chosenChanged, this, &PatchTool::follow);
  follow();
}

bool PatchTool::showsSegments() const {
  return shown_.field() != nullptr && shown_.field()->scale == plugins::Field::Scale::Labels;
}

void PatchTool::follow() {
  const bool possible = shown_.field() != nullptr && !workspace_.document.isReadOnly();
  const Annotation* chosen = workspace_.document.chosen();
  annotate_->setEnabled(possible);
  annotate_->setText(showsSegments() ? tr("Annotate a &Segment") : tr("Annotate a &Patch"));
  measure_->setEnabled(possible && chosen != nullptr && chosen->region);
  if (!possible) picker_.stop();
}

void PatchTool::annotate(const render::Pick& point) {
  if (point.scan != shown_.field()->scan)
    throw Error("That point is in another scan. Click the one that is coloured by the result.");
  picker_.stop();
  Document& document = workspace_.document;
  Annotation blank = nextAnnotation(document.notes().annotations.all(),
                                    (showsSegments() ? tr("Segment") : tr("Patch")).toStdString());
  blank.text = shown_.field()->title + '\n' + results_.kept()->name;
  results_.start(
      tr("Patch"),
      [this, point, blank, index = *shown_.index(), world = document.site().world](
          const Findings& findings, annotations::Blobs& blobs, Progress& progress) -> Jobs::Finish {
        const analysis::Patch patch =
            analysis::growPatch(findings, findings.result.fields.at(index), point.position, {}, progress);
        return [this, patch, note = analysis::annotationOf(patch, blank, world, blobs)] {
          workspace_.edits.change({}, note, tr("Annotate Patch"));
          workspace_.document.choose(note.id);
          tell(note, patch);
          workspace_.action("rename")->trigger();
        };
      });
}

void PatchTool::measureChosen() {
  Document& document = workspace_.document;
  const Annotation& chosen = *document.chosen();
  results_.start(QString::fromStdString(chosen.title),
                 [this, id = chosen.id, region = document.media().regionNow(*chosen.region),
                  index = *shown_.index(), site = document.site()](
                     const Findings& findings, annotations::Blobs&, Progress& progress) -> Jobs::Finish {
                   return [this, id,
                           patch = analysis::measureRegion(findings, findings.result.fields.at(index), region,
                                                           site, progress)] {
                     workspace_.edits.changeEach(
                         {id}, [&](Annotation& note) { note = analysis::withFigures(note, patch); },
                         tr("Measure Region"));
                     if (const Annotation* note = workspace_.document.find(id)) tell(*note, patch);
                   };
                 });
}

void PatchTool::tell(const Annotation& note, const analysis::Patch& patch) {
  QStringList figures;
  for (const plugins::Figure& figure : patch.figures)
    figures << QString::fromStdString(figure.label + " " + analysis::textOf(figure));
  const QString line = QString::fromStdString(note.title) + ": " + figures.join("  ·  ");
  if (!patch.isCutShort) return workspace_.banner.inform(line);
  workspace_.banner.warn(line + '\n' +
                         tr("The patch goes on beyond this part. Paint all of it and use Measure Region."));
}

}  // namespace lucerna::app::gui
