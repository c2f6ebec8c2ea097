#include "app/gui/visitor/story.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPointer>

#include "app/exchange/html_text.h"
#include "app/gui/guide/note_button.h"
#include "app/gui/guide/plan_inset.h"
#include "app/gui/visitor/look.h"
#include "app/gui/visitor/picture_button.h"

namespace lucerna::app::gui {
namespace {

constexpr std::size_t mostPlaces = 40;
constexpr int mostThumbnails = 24;

/// A kiosk has no network, so links are just text. All of it has the size that the visitor has chosen.
QString storyOf(Annotation annotation) {
  for (annotations::TextStyle& style : annotation.styles)
    style = {style.begin, style.end, style.bold || style.size == annotations::TextSize::Large, style.italic};
  return QString::fromStdString(htmlOf(annotation));
}

}  // namespace

Story::Story(Workspace& workspace, Guide& guide, TourPlayer& player)
    : workspace_(workspace),
      guide_(guide),
      player_(player),
      overline_(visitorLabel("overline")),
      heading_(visitorLabel("heading")),
      search_(new QLineEdit),
      body_(new QVBoxLayout),
      plan_(new PlanInset(workspace, guide)) {
  setObjectName("story");
  search_->setObjectName("visitorSearch");
  search_->setPlaceholderText(tr("Search"));
  search_->setAccessibleName(tr("Search"));
  search_->setContextMenuPolicy(Qt::NoContextMenu);
  search_->setMaxLength(100);
  auto* page = new QWidget;
  auto* top = new QVBoxLayout(page);
  top->setContentsMargins({});
  top->addLayout(body_);
  top->addStretch();
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(22, 20, 16, 14);
  for (QWidget* part : std::initializer_list<QWidget*>{overline_, heading_, search_}) column->addWidget(part);
  column->addWidget(visitorScrollArea(page), 5);
  column->addWidget(plan_, 2);

  connect(search_, &QLineEdit::textEdited, this, &Story::listPlaces);
  connect(&player, &TourPlayer::changed, this, &Story::follow);
  connect(&workspace.document, &Document::chosenChanged, this, &Story::follow);
}

void Story::follow() {
  using State = TourPlayer::State;
  const State state = player_.state();
  const Annotation* chosen = workspace_.document.chosen();
  const decltype(shown_) now{
      {state, player_.stopNumber(), chosen != nullptr ? std::optional(*chosen) : std::nullopt}};
  if (std::exchange(shown_, now) == now) return;

  if (isAncestorOf(window()->focusWidget())) workspace_.viewport.setFocus();
  clearLayout(*body_);
  plan_->setVisible(guide_.hasGraph());
  search_->setVisible(state == State::Wandering && chosen == nullptr);
  if (state == State::Off) return search_->clear();
  if (state == State::Wandering) {
    overline_->setText(chosen != nullptr ? QString::fromStdString(chosen->type) : tr("On your own"));
    heading_->setText(chosen != nullptr ? QString::fromStdString(chosen->title) : tr("Where to?"));
    return chosen != nullptr ? tell(chosen, nullptr) : listPlaces();
  }
  const Stop& stop = player_.tour().stops[player_.stopNumber()];
  overline_->setText((state == State::AtStop ? tr("Stop %1 of %2") : tr("On the way to stop %1 of %2"))
                         .arg(player_.stopNumber() + 1)
                         .arg(player_.tour().stops.size()));
  heading_->setText(titleOf(stop, workspace_.document));
  if (state == State::AtStop) tell(chosen, &stop);
}

void Story::tell(const Annotation* annotation, const Stop* stop) {
  if (stop == nullptr) {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    QPushButton* back = visitorButton("backToPlaces", {}, "back", [this] { workspace_.document.choose({}); });
    back->setAccessibleName(tr("Back"));
    row->addWidget(back);
    row->addWidget(visitorButton("takeMeThere", tr("Take me there"), "walk",
                                 [this, id = annotation->id] {
                                   if (!guide_.takeTo(id))
                                     workspace_.banner.inform(tr("There is no way there from here."));
                                   workspace_.viewport.setFocus();
                                 }),
                   1);
    body_->addWidget(buttons);
  }
  QLabel* text = visitorLabel("storyText", stop != nullptr ? QString::fromStdString(stop->text) : QString());
  if (text->text().isEmpty() && annotation != nullptr) {
    text->setTextFormat(Qt::RichText);
    text->setText(storyOf(*annotation));
  }
  body_->addWidget(text);
  if (annotation == nullptr) return;

  addAttachments(*annotation);
  QStringList fields;
  for (const auto& [name, value] : annotation->fields)
    fields << QString::fromStdString(name) + ": " + QString::fromStdString(value);
  if (!fields.isEmpty()) body_->addWidget(visitorLabel("aside", fields.join('\n')));
}

void Story::addAttachments(const Annotation& annotation) {
  auto* gallery = new QWidget;
  auto* grid = new QGridLayout(gallery);
  grid->setContentsMargins(0, 8, 0, 8);
  grid->setAlignment(Qt::AlignLeft);
  for (const annotations::Attachment& one : annotation.attachments) {
    if ((!one.isImage() && !one.isPdf()) || grid->count() == mostThumbnails) continue;
    auto* button = new PictureButton(
        workspace_.document.media(),
        {one.isImage() ? one.file : std::nullopt, "document", QString::fromStdString(one.title), {}, 9});
    button->setObjectName("thumbnail");
    connect(button, &QPushButton::clicked, this, [this, one] { Q_EMIT attachmentChosen(one); });
    grid->addWidget(button, grid->count() / 2, grid->count() % 2);
  }
  body_->addWidget(gallery);
}

void Story::listPlaces() {
  Document& document = workspace_.document;
  if (const QString words = search_->text(); !words.trimmed().isEmpty()) {
    // Drafts and hidden ones are among the hits, and are dropped.
    return document.search(words.toStdString(), 25 * mostPlaces,
                           [story = QPointer(this), words](const std::vector<AnnotationId>& hits) {
                             if (story && story->search_->isVisible() && story->search_->text() == words)
                               story->list(hits);
                           });
  }
  std::vector<std::tuple<int, double, AnnotationId>> ranked;
  for (const Annotation& one : document.notes().annotations.all()) {
    const double metres =
        (document.site().world.toScene(one.position) - workspace_.viewport.camera().eye).norm();
    if (document.notes().shows(one)) ranked.emplace_back(-static_cast<int>(one.priority), metres, one.id);
  }
  std::vector<decltype(ranked)::value_type> first(std::min(ranked.size(), mostPlaces));
  std::ranges::partial_sort_copy(ranked, first);
  std::vector<AnnotationId> ids(first.size());
  std::ranges::transform(first, ids.begin(), [](const auto& entry) { return std::get<AnnotationId>(entry); });
  list(ids);
}

void Story::list(std::span<const AnnotationId> ids) {
  Document& document = workspace_.document;
  clearLayout(*body_);
  for (const AnnotationId id : ids) {
    const Annotation* annotation = document.find(id);
    if (annotation == nullptr || !document.notes().shows(*annotation) ||
        std::cmp_equal(body_->count(), mostPlaces))
      continue;
    auto* place = new NoteButton(document, id);
    connect(place, &QAbstractButton::clicked, this, [&document, id] { document.choose(id); });
    body_->addWidget(place);
  }
  if (body_->count() == 0) body_->addWidget(visitorLabel("aside", tr("Nothing found")));
}

}  // namespace lucerna::app::gui
