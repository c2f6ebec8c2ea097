#include "app/gui/view_overlays.h"

#include <QGridLayout>
#include <QPainter>

#include "app/gui/icons.h"

namespace lucerna::app::gui {
namespace {

constexpr int padding = 10;

/// A dark plate that lets the mouse through, shown while there is a scan.
class Plate : public QWidget {
public:
  explicit Plate(const Workspace& workspace) : workspace_(workspace) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
  }

protected:
  [[nodiscard]] const Workspace& workspace() const { return workspace_; }
  virtual void paint(QPainter& painter, const QRect& inside) = 0;

  void paintEvent(QPaintEvent* /*event*/) final {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 22, 28, 170));
    painter.drawRoundedRect(rect(), 6, 6);
    painter.setPen(Qt::white);
    paint(painter, rect().adjusted(padding, padding, -padding, -padding));
  }

private:
  const Workspace& workspace_;
};

/// Which way the axes point, and how long things are at the camera's focus.
class Bearings final : public Plate {
public:
  explicit Bearings(const Workspace& workspace) : Plate(workspace) {
    setFixedSize(200, 68);
    connect(&workspace.viewport, &Viewport::cameraChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.document, &Document::siteChanged, this,
            [this, &workspace] { setVisible(!workspace.document.site().scans.empty()); });
  }

private:
  void paint(QPainter& painter, const QRect& inside) override {
    paintScale(painter, inside.adjusted(inside.height() + padding, 0, 0, 0));
    paintAxes(painter, QPointF(height(), height()) / 2);
  }

  void paintAxes(QPainter& painter, QPointF centre) const {
    const Eigen::Matrix3d axes = workspace().viewport.camera().axes();
    for (int axis = 0; axis < 3; ++axis) {
      const QPointF along(axes(axis, 0), -axes(axis, 1));
      painter.setPen(QPen(axisColour(axis), 2, Qt::SolidLine, Qt::RoundCap));
      painter.drawLine(centre, centre + along * 18);
      if (std::abs(axes(axis, 2)) > 0.95) continue;
      painter.drawText(QRectF(-8, -8, 16, 16).translated(centre + along * 26), Qt::AlignCenter,
                       QChar('x' + axis));
    }
  }

  void paintScale(QPainter& painter, const QRect& room) const {
    const cloud::View view = workspace().viewport.view();
    const double metresPerPoint = view.pixelMetres(view.camera().focusMetres) * devicePixelRatioF();
    const double longest = room.width() * metresPerPoint;
    const double decade = std::pow(10, std::floor(std::log10(longest)));
    const double metres = decade * (longest >= 5 * decade ? 5 : longest >= 2 * decade ? 2 : 1);
    const auto [unit, name] = metres >= 1000   ? std::pair(1000.0, "km")
                              : metres >= 1    ? std::pair(1.0, "m")
                              : metres >= 0.01 ? std::pair(0.01, "cm")
                                               : std::pair(0.001, "mm");

    const double half = metres / metresPerPoint / 2;
    const QPointF middle(room.center().x(), room.center().y() + 12);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.drawPolyline(QPolygonF({middle + QPointF(-half, -5), middle + QPointF(-half, 0),
                                    middle + QPointF(half, 0), middle + QPointF(half, -5)}));
    painter.drawText(room.adjusted(0, 0, 0, -14), Qt::AlignCenter,
                     QString("%1 %2").arg(metres / unit).arg(name));
  }
};

/// The legend of the chosen scan, or else of the first visible one that has any.
class LegendPlate final : public Plate {
public:
  explicit LegendPlate(const Workspace& workspace) : Plate(workspace) {
    setObjectName("legend");
    connect(&workspace.display, &ScanDisplay::changed, this, &LegendPlate::follow);
    connect(&workspace.document, &Document::chosenChanged, this, &LegendPlate::follow);
  }

private:
  static constexpr std::size_t maxClasses = 16;

  void follow() {
    legend_.reset();
    const SiteScan* chosen = workspace().document.chosenScan();
    for (const cloud::PlacedScan& scan : workspace().display.placed()) {
      if (scan.visible && scan.id == workspace().display.recoloured()) return hide();  // A field has its own.
      if (!scan.visible || !scan.colouring->legend()) continue;
      if (!legend_ || (chosen != nullptr && chosen->record.id == scan.id)) legend_ = scan.colouring->legend();
    }
    setVisible(legend_.has_value());
    if (!legend_) return;
    legend_->classes.resize(std::min(legend_->classes.size(), maxClasses));
    const int rows = 1 + (legend_->classes.empty() ? 2 : static_cast<int>(legend_->classes.size()));
    setFixedSize(200, 2 * padding + rows * rowHeight());
    update();
  }

  [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }

  void paint(QPainter& painter, const QRect& inside) override {
    QRect row(inside.topLeft(), QSize(inside.width(), rowHeight()));
    painter.drawText(row, Qt::AlignLeft, QString::fromStdString(legend_->title));
    for (const cloud::PointClass& pointClass : legend_->classes) {
      row.translate(0, rowHeight());
      painter.fillRect(row.x(), row.center().y() - 5, 11, 11, toQt(pointClass.colour));
      painter.drawText(row.adjusted(18, 0, 0, 0), Qt::AlignVCenter, QString::fromStdString(pointClass.name));
    }
    if (!legend_->classes.empty()) return;

    row.translate(0, rowHeight());
    QLinearGradient gradient(row.topLeft(), row.topRight());
    for (int stop = 0; stop <= 20; ++stop)
      gradient.setColorAt(stop / 20.0, toQt(colourAt(legend_->map, stop / 20.0)));
    painter.fillRect(row.adjusted(0, 3, 0, -3), gradient);
    row.translate(0, rowHeight());
    const auto [low, high] = legend_->range;
    const int decimals =
        high > low ? std::clamp(2 - static_cast<int>(std::floor(std::log10(high - low))), 0, 9) : 0;
    painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, QString::number(low, 'f', decimals));
    painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(high, 'f', decimals));
  }

  std::optional<cloud::Legend> legend_;
};

}  // namespace

void addViewOverlays(Workspace& workspace) {
  workspace.overlay.addWidget(new Bearings(workspace), 2, 0, Qt::AlignBottom);
  workspace.overlay.addWidget(new LegendPlate(workspace), 2, 2, Qt::AlignBottom);
}

}  // namespace lucerna::app::gui
