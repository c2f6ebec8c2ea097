#include "app/gui/guide/graph_tool.h"

#include <QApplication>
#include <QMouseEvent>

#include "annotations/guidance/graph_edits.h"
#include "cloud/walkable/standing.h"

namespace lucerna::app::gui {
namespace {

constexpr Colour mainPartColour{96, 190, 255};
constexpr Colour separatePartColour{255, 104, 96};
constexpr Colour chosenWaypointColour{255, 230, 90};
constexpr double gripPoints = 9;

}  // namespace

GraphTool::GraphTool(Workspace& workspace, Wayfinder& wayfinder)
    : workspace_(workspace),
      wayfinder_(wayfinder),
      show_(workspace.addAction(workspace.guideMenu, "showGraph", tr("&Show the Graph"), {},
                                [this] { draw(); })),
      edit_(workspace.addAction(workspace.guideMenu, "editGraph", tr("&Edit the Graph"), Qt::Key_K,
                                [this] { setEditing(!isEditing_); })) {
  show_->setCheckable(true);
  edit_->setCheckable(true);
  workspace.needsWriting(edit_);
  workspace.viewport.installEventFilter(this);
  connect(&wayfinder, &Wayfinder::networkChanged, this, &GraphTool::draw);
  connect(&workspace.document, &Document::chosenChanged, this, [this] {
    if (isEditing_) draw();
  });
  connect(workspace.action("delete"), &QAction::triggered, this,
          [this] { workspace_.banner.attempt([this] { removeChosen(); }); });
}

void GraphTool::setEditing(bool editing) {
  isEditing_ = editing;
  grabbed_.reset();
  draggedTo_.reset();
  edit_->setChecked(editing);
  if (editing) {
    wayfinder_.wantWalls();
    workspace_.hand.take(*this,
                         tr("Click adds or splits  ·  Drag moves  ·  Shift+click links  ·  Delete removes"),
                         [this] { setEditing(false); });
    workspace_.viewport.setFocus();
  } else {
    workspace_.hand.release(*this);
    if (workspace_.document.chosenWaypoint() != nullptr) workspace_.document.choose({});
  }
  draw();
}

void GraphTool::draw() {
  const Network& network = wayfinder_.network();
  render::GraphPicture picture{.showsThroughWalls = isEditing_};
  if (isEditing_ || show_->isChecked()) {
    picture.lines = network.lines();
    for (Node node = 0; node < network.size(); ++node)
      picture.colours.push_back(network.isInMainPart(node) ? mainPartColour : separatePartColour);
    const Waypoint* chosen = workspace_.document.chosenWaypoint();
    if (const std::optional<Node> node = chosen != nullptr ? network.find(chosen->id) : std::nullopt) {
      picture.colours[*node] = chosenWaypointColour;
      if (draggedTo_) picture.lines.points[*node] = *draggedTo_;
    }
  }
  workspace_.viewport.change([&](render::SceneView& scene) { scene.setGraph(picture); });
}

bool GraphTool::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride && grabbed_)
    event->accept();  // The drag's end would overrule it.
  const auto* mouse = isEditing_ ? dynamic_cast<QMouseEvent*>(event) : nullptr;
  if (mouse == nullptr) return false;
  const bool hasMoved =
      pressedAt_ && (mouse->position() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance();
  if (event->type() == QEvent::MouseMove) {
    if (!grabbed_) return false;
    if (const auto floor = hasMoved || draggedTo_ ? floorAt(mouse->position()) : std::nullopt) {
      draggedTo_ = floor;
      workspace_.document.choose(grabbed_->id);
      draw();
    }
    return true;
  }
  if (mouse->button() != Qt::LeftButton) return false;
  if (event->type() != QEvent::MouseButtonRelease) {
    pressedAt_ = mouse->position();
    if (const std::optional<Hit> hit = hitAt(mouse->position()); hit && hit->a == hit->b)
      grabbed_ = waypointOf(hit->a);
    return grabbed_ || event->type() == QEvent::MouseButtonDblClick;
  }
  workspace_.banner.attempt([&] {
    if (draggedTo_) return endDrag();
    if (pressedAt_ && !hasMoved) click(*mouse);
  });
  pressedAt_.reset();
  grabbed_.reset();
  return true;
}

std::optional<GraphTool::Hit> GraphTool::hitAt(QPointF at) {
  const Viewport& viewport = workspace_.viewport;
  const cloud::View view = viewport.view();
  const cloud::Pixel pixel = viewport.toPixel(at);
  // From inside, what is behind a wall is out of reach. From outside, all of the graph is behind one.
  const std::optional<render::Pick> picked = workspace_.viewport.pick(at);
  const bool isInside =
      view.isPerspective() && workspace_.document.site().mainBounds().contains(view.camera().eye);
  const double farthest = isInside && picked ? view.project(picked->position).z() * 1.1 + 0.3 : HUGE_VAL;

  const Network& network = wayfinder_.network();
  const Vector lift = Vector::UnitZ() * render::GraphPicture::liftMetres;
  std::optional<Hit> best;
  double bestDepth = farthest;
  const auto consider = [&](Node a, Node b, const Vector& place, double radiusMetres) {
    const Vector seen = view.project(place + lift);
    const double grip =
        std::max(gripPoints * viewport.devicePixelRatioF(), radiusMetres / view.pixelMetres(seen.z()));
    if (seen.z() < view.nearMetres() || seen.z() >= bestDepth || (seen.head<2>() - pixel).norm() > grip)
      return;
    best = {a, b, place};
    bestDepth = seen.z();
  };
  for (Node node = 0; node < network.size(); ++node) consider(node, node, network.position(node), 0.09);
  if (best) return best;

  const Vector origin = view.unproject(pixel, view.nearMetres()) - lift;
  const Vector ray = (view.unproject(pixel, view.farMetres()) - lift - origin).normalized();
  for (const auto& [a, b] : network.lines().edges) {
    const Vector& start = network.lines().points[a];
    const Vector along = network.lines().points[b] - start;
    const Vector across = along - ray * ray.dot(along);
    const double share = across.dot(origin - start) / across.squaredNorm();
    if (share > 0 && share < 1)
      consider(static_cast<Node>(a), static_cast<Node>(b), start + share * along, 0.03);
  }
  return best;
}

std::optional<Vector> GraphTool::floorAt(QPointF at) {
  const std::optional<render::Pick> picked = workspace_.viewport.pick(at);
  if (!picked) return {};
  const cloud::Occupancy& space = wayfinder_.guidance().space();
  const cloud::Camera& camera = workspace_.viewport.camera();
  const double clear = 3 * space.cellMetres();
  // Seen from above, a covered passage is under its roof.
  const bool fromAbove = camera.eye.z() > workspace_.document.site().mainBounds().max().z();
  if (const auto under = floorUnder(space, picked->position - Vector::UnitZ() * clear, 5); fromAbove && under)
    return under;
  for (const Vector& side : {Vector(1, 0, 1), Vector(-1, 0, 1), Vector(0, 1, 1), Vector(0, -1, 1)}) {
    const Vector open = picked->position + side * clear;
    const auto floor = space.isClear(camera.eye, open) ? floorUnder(space, open, 5) : std::nullopt;
    if (floor) return picked->position.z() - floor->z() > clear ? floor : picked->position;
  }
  return picked->position;
}

Waypoint GraphTool::waypointOf(Node node) const {
  return *workspace_.document.notes().waypoints.find(wayfinder_.network().id(node));
}

void GraphTool::click(const QMouseEvent& event) {
  Document& document = workspace_.document;
  const Waypoint* chosen = document.chosenWaypoint();
  const std::optional<Hit> hit = hitAt(event.position());
  if (hit && hit->a == hit->b) {
    const Waypoint clicked = waypointOf(hit->a);
    if (chosen != nullptr && chosen->id == clicked.id) return document.choose({});
    if (chosen != nullptr && event.modifiers().testFlag(Qt::ShiftModifier))
      workspace_.edits.apply(linkToggled(*chosen, clicked), tr("Link"));
    return document.choose(clicked.id);
  }
  const std::optional<Vector> place = hit ? hit->place : floorAt(event.position());
  if (!place) return;
  Waypoint added{.position = document.site().world.toWorld(*place)};
  if (hit) {
    workspace_.edits.apply(linkSplit(waypointOf(hit->a), waypointOf(hit->b), added), tr("Split Link"));
  } else {
    if (chosen != nullptr) added.links = {chosen->id};
    workspace_.edits.apply({.waypoints = {{{}, added}}}, tr("Add Waypoint"));
  }
  document.choose(added.id);
}

void GraphTool::endDrag() {
  Waypoint moved = *grabbed_;
  moved.position = workspace_.document.site().world.toWorld(*std::exchange(draggedTo_, {}));
  workspace_.edits.apply({.waypoints = {{grabbed_, moved}}}, tr("Move Waypoint"));
}

void GraphTool::removeChosen() {
  const Waypoint* chosen = workspace_.document.chosenWaypoint();
  if (chosen == nullptr) return;
  std::vector<Waypoint> neighbours;
  for (const Node node : wayfinder_.network().neighbours(*wayfinder_.network().find(chosen->id)))
    neighbours.push_back(waypointOf(node));
  workspace_.edits.apply(waypointRemoved(*chosen, neighbours), tr("Delete Waypoint"));
}

}  // namespace lucerna::app::gui
