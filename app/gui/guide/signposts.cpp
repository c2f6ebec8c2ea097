#include "app/gui/guide/signposts.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

#include "app/gui/guide/note_button.h"

namespace lucerna::app::gui {
namespace {

constexpr std::size_t mostSigns = 8;

/// Anticlockwise from straight ahead, from -pi to pi.
double bearingOf(const Guidance::Way& way, const cloud::Camera& camera) {
  return std::remainder(cloud::Camera().lookingAt(way.direction).headingRadians - camera.headingRadians,
                        2 * std::numbers::pi);
}

class ArrowButton final : public QPushButton {
public:
  ArrowButton(const Viewport& viewport, Guidance::Way way) : viewport_(viewport), way_(std::move(way)) {
    setObjectName("way");
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setAccessibleName(Signposts::tr("Walk this way"));
    connect(&viewport, &Viewport::cameraChanged, this, qOverload<>(&QWidget::update));
  }

  [[nodiscard]] QSize sizeHint() const override { return QSize(4, 3) * fontMetrics().height(); }

private:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(Qt::white, 2) : Qt::NoPen);
    painter.setBrush(QColor(255, 176, 46, isDown() ? 110 : underMouse() ? 80 : 45));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
    if (std::abs(way_.direction.z()) > 0.25 && width() > 3 * height()) {
      painter.setPen(Qt::white);
      painter.drawText(rect().adjusted(0, 0, -10, 0), Qt::AlignRight | Qt::AlignVCenter,
                       way_.direction.z() > 0 ? Signposts::tr("up") : Signposts::tr("down"));
    }
    painter.translate(QRectF(rect()).center());
    painter.rotate(-bearingOf(way_, viewport_.camera()) * 180 / std::numbers::pi);
    painter.scale(fontMetrics().height() / 10.0, fontMetrics().height() / 10.0);
    painter.setPen(QPen(QColor(255, 200, 110), 2.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(0, 9, 0, -9);
    painter.drawPolyline(QPolygon({{-7, -2}, {0, -9}, {7, -2}}));
  }

  const Viewport& viewport_;
  Guidance::Way way_;
};

}  // namespace

Signposts::Signposts(Workspace& workspace, Guide& guide) : workspace_(workspace), guide_(guide) {
  setObjectName("signposts");
  setStyleSheet("#sign { background: rgba(20, 22, 28, 215); border-radius: 9px }");
  (new QHBoxLayout(this))->setContentsMargins({});
  workspace.overlay.addWidget(this, 1, 0, 1, 3, Qt::AlignHCenter | Qt::AlignBottom);
  connect(&guide.wayfinder(), &Wayfinder::guidanceChanged, this, [this] {
    shownWays_.clear();
    follow();
  });
  connect(&guide, &Guide::changed, this, &Signposts::follow);
  hide();
}

void Signposts::setWanted(bool wanted) {
  isWanted_ = wanted;
  follow();
}

void Signposts::follow() {
  const cloud::Camera& camera = workspace_.viewport.camera();
  const Guidance& guidance = guide_.guidance();
  std::vector<Guidance::Way> ways;
  if (isWanted_ && guide_.isOn() && !guide_.walker().journey()) ways = guidance.waysFrom(camera.eye);
  std::ranges::sort(ways, {}, [&](const Guidance::Way& way) { return -bearingOf(way, camera); });
  ways.resize(std::min(ways.size(), mostSigns));
  std::vector<std::vector<Network::Node>> nodes(ways.size());
  std::ranges::transform(ways, nodes.begin(), &Guidance::Way::nodes);
  if (std::exchange(shownWays_, nodes) == nodes && !ways.empty()) return;

  if (isAncestorOf(window()->focusWidget())) workspace_.viewport.setFocus();
  for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
    old->setParent(nullptr);
    old->deleteLater();
  }
  setVisible(!ways.empty());
  const std::optional<Network::Node> here =
      !ways.empty() && ways.size() != 2 ? guidance.nodeAt(camera.eye) : std::nullopt;
  const int rows = workspace_.viewport.height() * 2 / 5 / (2 * fontMetrics().height() + 12) - 1;
  const auto signs =
      here ? guidance.signsAt(*here, std::clamp(rows, 3, 6)) : std::vector<annotations::Sign>();
  for (const Guidance::Way& way : ways) {
    QWidget* sign = signFor(way, signs);
    layout()->addWidget(sign);
    layout()->setAlignment(sign, Qt::AlignBottom);
  }
}

QWidget* Signposts::signFor(const Guidance::Way& way, std::span<const annotations::Sign> signs) {
  auto* sign = new QFrame;
  sign->setObjectName("sign");
  sign->setAttribute(Qt::WA_NoMousePropagation);
  auto* column = new QVBoxLayout(sign);
  column->setContentsMargins(4, 4, 4, 4);
  column->setSpacing(0);
  auto* arrow = new ArrowButton(workspace_.viewport, way);
  connect(arrow, &QAbstractButton::clicked, this, [this, way] { guide_.follow(way); });
  column->addWidget(arrow);

  const auto listed = std::ranges::find(signs, way.nodes.front(), &annotations::Sign::way);
  if (listed == signs.end()) return sign;
  for (const auto& [id, metres] : listed->entries) {
    if (workspace_.document.find(id) == nullptr) continue;
    auto* entry = new NoteButton(workspace_.document, id, metres);
    connect(entry, &QAbstractButton::clicked, this, [this, id = id] { workspace_.document.choose(id); });
    column->addWidget(entry);
  }
  return sign;
}

}  // namespace lucerna::app::gui
