#include "app/gui/analysis/result_page.h"

#include "app/analysis/report.h"
#include "app/gui/analysis/chart_picture.h"
#include "app/gui/analysis/rows.h"

namespace lucerna::app::gui {
namespace {

constexpr std::size_t maxShownRows = 200;

QString escapedHtml(const std::string& text) {
  return QString::fromStdString(text).toHtmlEscaped();
}

QString pageHeading(const QString& html) {
  return "<p class=heading>" + html + "</p>";
}

QString pageTable(const QString& rows) {
  return rows.isEmpty() ? rows : "<table width=100% cellspacing=0 cellpadding=1>" + rows + "</table>";
}

/// A number is never broken from its unit.
QString pageLine(const QString& label, const QString& value, bool isNumber = false) {
  return QString("<tr><td class=label>%1</td><td align=right class=%3>%2</td></tr>")
      .arg(label, value, isNumber ? "number" : "words");
}

QString figuresUnder(const plugins::Result& result, const std::string& section) {
  QString rows;
  for (const plugins::Figure& figure : result.figures) {
    if (figure.section != section) continue;
    const QString value = escapedHtml(analysis::textOf(figure));
    rows += pageLine(escapedHtml(figure.label), section.empty() ? "<b>" + value + "</b>" : value,
                     !std::holds_alternative<std::string>(figure.value));
  }
  return pageTable(rows);
}

QString figuresBySection(const plugins::Result& result) {
  QString html = figuresUnder(result, {});
  std::set<std::string> done{""};
  for (const plugins::Figure& figure : result.figures) {
    if (done.insert(figure.section).second)
      html += pageHeading(escapedHtml(figure.section)) + figuresUnder(result, figure.section);
  }
  return html;
}

QString argumentText(const analysis::Argument& argument, bool isLength) {
  if (const auto* flag = std::get_if<bool>(&argument))
    return *flag ? ResultPage::tr("Yes") : ResultPage::tr("No");
  if (const auto* triple = std::get_if<analysis::Triple>(&argument))
    return escapedHtml(fmt::format("{:.10g}, {:.10g}, {:.10g}", triple->numbers.x(), triple->numbers.y(),
                                   triple->numbers.z()));
  if (const auto* count = std::get_if<int>(&argument)) return QString::number(*count);
  if (const auto* choice = std::get_if<std::string>(&argument)) return escapedHtml(*choice);
  if (const auto* number = std::get_if<double>(&argument))
    return isLength ? escapedHtml(analysis::textOf(*number, plugins::Unit::Metres))
                    : QString::number(*number);
  return QString::number(std::get<std::vector<analysis::WorldPair>>(argument).size());
}

/// Nothing for a scan.
std::string meshName(const analysis::ShapeChoice& shape) {
  if (const auto* path = std::get_if<std::filesystem::path>(&shape)) return path->filename();
  if (const auto* region = std::get_if<analysis::Region>(&shape)) return region->title;
  const auto* mesh = std::get_if<ProjectMesh>(&shape);
  return mesh != nullptr ? mesh->name : std::string();
}

QString regionsLine(const QString& label, const std::vector<analysis::Region>& regions) {
  QStringList titles;
  for (const analysis::Region& region : regions) titles << escapedHtml(region.title);
  return titles.empty() ? QString() : pageLine(label, titles.join(", "));
}

}  // namespace

ResultPage::ResultPage() {
  setObjectName("resultPage");
  setAccessibleName(tr("Result"));
  document()->setDocumentMargin(8);
  document()->setDefaultStyleSheet(
      QString(".heading { font-weight: bold; color: %1; margin: 10px 0 2px 0 }"
              ".remark { margin: 0 0 5px 0 } .label, th { color: #b9bec9; font-weight: normal }"
              ".number { white-space: nowrap }")
          .arg(palette().color(QPalette::Link).name()));
}

void ResultPage::present(const KeptResult& kept, const Findings& findings, const analysis::ToolEntry* tool) {
  clear();
  const plugins::Result& result = findings.result;
  QString remarks = result.remarks.empty() ? QString() : pageHeading(tr("Remarks"));
  for (const std::string& remark : result.remarks)
    remarks += "<p class=remark>" + escapedHtml(remark) + "</p>";
  setHtml(figuresBySection(result) + remarks + tables(result) + charts(result) +
          parameters(kept, findings.request, tool));
}

QString ResultPage::tables(const plugins::Result& result) {
  QString html;
  for (const plugins::Table& table : result.tables) {
    QString rows = "<tr>";
    for (const plugins::Table::Column& column : table.columns)
      rows += "<th align=right>" + escapedHtml(column.label) + "</th>";
    rows += "</tr>";
    for (const auto& row : std::span(table.rows).first(std::min(table.rows.size(), maxShownRows))) {
      rows += "<tr>";
      for (std::size_t column = 0; column < std::min(row.size(), table.columns.size()); ++column)
        rows += (std::holds_alternative<std::string>(row[column]) ? "<td align=right>"
                                                                  : "<td align=right class=number>") +
                escapedHtml(analysis::textOf(row[column], table.columns[column].unit)) + "</td>";
      rows += "</tr>";
    }
    html += pageHeading(escapedHtml(table.title)) + pageTable(rows);
    if (table.rows.size() > maxShownRows)
      html += "<p class=label>" + tr("Copy the result to get all %L1 rows.").arg(table.rows.size()) + "</p>";
  }
  return html;
}

QString ResultPage::charts(const plugins::Result& result) {
  const QSize size(250, 150);
  QString html;
  int number = 0;
  for (const plugins::Chart& chart : result.charts) {
    const QString name = QString("chart:%1").arg(++number);
    document()->addResource(QTextDocument::ImageResource, name, pictureOf(chart, size, *this));
    html += pageHeading(escapedHtml(chart.title)) +
            QString("<p class=remark><img src='%1' width=%2 height=%3></p>")
                .arg(name)
                .arg(size.width())
                .arg(size.height());
  }
  return html;
}

QString ResultPage::parameters(const KeptResult& kept, const analysis::Request& request,
                               const analysis::ToolEntry* tool) {
  QString rows;
  std::span scans(kept.scans);
  auto arguments = request.arguments;
  for (const analysis::Input& input :
       tool != nullptr ? std::span(tool->inputs) : std::span<const analysis::Input>()) {
    const bool isLength = input.kind == analysis::Input::Kind::Length;
    const auto given = arguments.extract(input.name);
    const std::optional<analysis::Argument> argument = given ? given.mapped() : input.preset;
    const std::string mesh =
        request.shapes.contains(input.name) ? meshName(request.shapes.at(input.name)) : "";
    if (!mesh.empty()) {
      rows += pageLine(escapedHtml(input.label), escapedHtml(mesh));
    } else if ((input.kind == analysis::Input::Kind::Scan || input.isShape()) && !scans.empty()) {
      rows += pageLine(escapedHtml(input.label), escapedHtml(scans.front().name));
      scans = scans.subspan(1);
    } else if (input.kind == analysis::Input::Kind::Library &&
               std::holds_alternative<std::string>(*argument)) {
      rows +=
          pageLine(escapedHtml(input.label), libraryTitle(std::get<std::string>(*argument)).toHtmlEscaped());
    } else if (argument || isLength) {
      rows +=
          pageLine(escapedHtml(input.label), argument ? argumentText(*argument, isLength) : tr("Automatic"));
    }
  }
  for (const annotations::MeasuredScan& scan : scans) rows += pageLine(tr("Scan"), escapedHtml(scan.name));
  for (const auto& [name, argument] : arguments)
    rows += pageLine(escapedHtml(name), argumentText(argument, false));
  rows += regionsLine(tr("Kept to"), request.within) + regionsLine(tr("Left out"), request.excluded);
  return pageHeading(tr("Parameters")) +
         pageTable(rows + pageLine(tr("Run by"), escapedHtml(kept.created.author)));
}

}  // namespace lucerna::app::gui
