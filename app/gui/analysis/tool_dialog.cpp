#include "app/gui/analysis/tool_dialog.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

#include "app/analysis/findings.h"
#include "app/gui/analysis/plain_label.h"

namespace lucerna::app::gui {
namespace {

Row rowFor(const RowContext& context, const analysis::Input& input, std::size_t scansBefore,
           std::size_t scanCount) {
  using enum analysis::Input::Kind;
  switch (input.kind) {
    case Scan: return scanRow(context, scansBefore, scanCount);
    case Length: return lengthRow(context, input);
    case Flag: return flagRow(context, input);
    case Choice: return choiceRow(context, input);
    case Pairs: return pairsRow(context, input);
    case Mesh:
    case Shape:
    case MeshOrScan: return shapeRow(context, input);

    case Library: return libraryRow(context, input);
    case Position:
    case Angles: return tripleRow(context, input);
    case Number:
    case Count: break;
  }
  return numberRow(context, input);
}

QToolButton* foldFor(QWidget* folded) {
  auto* fold = new QToolButton;
  fold->setObjectName("advanced");
  fold->setText(ToolDialog::tr("Advanced"));
  fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  fold->setArrowType(Qt::RightArrow);
  fold->setIconSize({10, 10});
  fold->setAutoRaise(true);
  folded->hide();
  QObject::connect(fold, &QToolButton::clicked, folded, [=] {
    folded->setVisible(folded->isHidden());
    fold->setArrowType(folded->isHidden() ? Qt::RightArrow : Qt::DownArrow);
  });
  return fold;
}

/// So that the rows of both forms line up.
void alignLabels(const QWidget& dialog) {
  const QList<QLabel*> labels = dialog.findChildren<QLabel*>("rowLabel");
  int width = 0;
  for (const QLabel* label : labels)
    width = std::max(width, label->fontMetrics().horizontalAdvance(label->text()));
  for (QLabel* label : labels) label->setFixedWidth(std::min(width + 4, 170));
}

}  // namespace

ToolDialog::ToolDialog(Workspace& workspace, analysis::ToolEntry tool)
    : QDialog(&workspace.window),
      workspace_(workspace),
      tool_(std::move(tool)),
      systems_(noticeLabel("systemsNotice")),
      problem_(noticeLabel("problem")),
      command_(new QPlainTextEdit) {
  setObjectName(QString::fromStdString(tool_.description.name + "Dialog"));
  setWindowTitle(QString::fromStdString(tool_.description.title));
  command_->setObjectName("commandLine");
  command_->setAccessibleName(tr("Command line"));
  command_->setReadOnly(true);
  command_->setTabChangesFocus(true);
  command_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  command_->setFixedSize(410, 3 * command_->fontMetrics().lineSpacing() + 12);

  auto* buttons = new QDialogButtonBox(this);
  buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
  run_ = buttons->addButton(tr("Run"), QDialogButtonBox::AcceptRole);
  run_->setObjectName("runTool");
  run_->setDefault(true);
  QPushButton* copy = buttons->addButton(tr("Copy Command"), QDialogButtonBox::ResetRole);
  copy->setObjectName("copyCommand");
  copy->setAutoDefault(false);
  connect(copy, &QPushButton::clicked, this,
          [this] { QGuiApplication::clipboard()->setText(command_->toPlainText()); });
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

  auto* plain = new QFormLayout;
  auto* folded = new QWidget;
  auto* advanced = new QFormLayout(folded);
  advanced->setContentsMargins({});
  auto* column = new QVBoxLayout(this);
  column->setSizeConstraint(QLayout::SetFixedSize);
  column->addWidget(plainLabel("summary", tool_.description.summary));
  column->addLayout(plain);
  QToolButton* fold = foldFor(folded);
  addRows(*plain, *advanced);
  for (QWidget* part : std::initializer_list<QWidget*>{systems_, fold, folded, problem_, command_, buttons})
    column->addWidget(part);
  alignLabels(*this);

  for (const auto change : {&Document::siteChanged, &Document::notesReplaced, &Document::meshesChanged})
    connect(&workspace.document, change, this, &ToolDialog::follow);
  connect(&workspace.document, &Document::annotationsChanged, this, &ToolDialog::follow);
  fill({});
}

void ToolDialog::addRows(QFormLayout& plain, QFormLayout& advanced) {
  const RowContext context{workspace_, [this] { follow(); }, [this] { return scans(); }};
  const analysis::Input* lastScan = nullptr;
  for (const analysis::Input& input : tool_.inputs) {
    if (input.kind == analysis::Input::Kind::Scan || input.kind == analysis::Input::Kind::MeshOrScan)
      lastScan = &input;
  }
  for (const analysis::Input& input : tool_.inputs) {
    const Row row = rowFor(context, input, scanRows_.size(), tool_.scanCount());
    addRow(input.isAdvanced ? advanced : plain, input.name, QString::fromStdString(input.label), input.help,
           row);
    if (input.kind == analysis::Input::Kind::Scan) scanRows_.push_back(row);
    if (&input != lastScan) continue;
    addRow(plain, "within", tr("Keep to"),
           tr("Only points in these painted regions take part.").toStdString(),
           regionsRow(context, &Request::within, tr("Everything")));
    addRow(plain, "excluded", tr("Leave out"),
           tr("Points in these painted regions take no part. None is deleted.").toStdString(),
           regionsRow(context, &Request::excluded, tr("Nothing")));
  }
  addRow(advanced, "device", tr("Device"), {}, deviceRow(context));
  addRow(advanced, "memory", tr("Memory"),
         tr("For the points in hand. The result does not depend on it.").toStdString(), memoryRow(context));
}

void ToolDialog::addRow(QFormLayout& form, const std::string& name, const QString& label,
                        const std::string& help, Row row) {
  QLabel* caption = plainLabel("rowLabel", label.toStdString());
  row.widget->setObjectName(QString::fromStdString(name + "Row"));
  row.widget->setAccessibleName(label);
  for (QWidget* part : {static_cast<QWidget*>(caption), row.widget}) part->setToolTip(plainTip(help));
  form.addRow(caption, row.widget);
  rows_.push_back(std::move(row));
}

void ToolDialog::fill(const Request& request) {
  for (const Row& row : scanRows_) row.read(request);  // Other rows depend on them.
  for (const Row& row : rows_) row.read(request);
  follow();
}

Request ToolDialog::request() const {
  Request request{.tool = tool_.description.name};
  for (const Row& row : rows_) row.write(request);
  analysis::check(tool_, request);
  return request;
}

std::vector<ScanId> ToolDialog::scans() const {
  Request request;
  for (const Row& row : scanRows_) row.write(request);
  std::vector<ScanId> ids(request.scans.size());
  std::ranges::transform(request.scans, ids.begin(),
                         [](const auto& choice) { return std::get<ScanId>(choice); });
  return ids;
}

void ToolDialog::present() {
  if (isHidden()) {
    show();
    follow();
    layout()->activate();
    const QWidget& view = workspace_.viewport;
    move(workspace_.window.mapToGlobal(QPoint(workspace_.window.width() - width() - 8, view.y() + 8)));
  }
  raise();
  activateWindow();
  run_->setFocus();
}

void ToolDialog::follow() {
  if (isHidden()) return;
  const Document& document = workspace_.document;
  QStringList remarks;
  QString problem;
  try {
    const Request asked = request();
    for (const std::string& remark : analysis::remarksOnCoordinates(asked, document.site()))
      remarks << QString::fromStdString(remark);
    command_->setPlainText(
        QString::fromStdString(analysis::commandLine(tool_, asked, document.site(), document.folder())));
  } catch (const Error& error) {
    command_->clear();
    problem = QString::fromUtf8(error.what());
  }
  setNotice(*systems_, remarks.join('\n'));
  setNotice(*problem_, problem);
  run_->setEnabled(problem.isEmpty());
}

}  // namespace lucerna::app::gui
