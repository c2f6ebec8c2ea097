#include "app/graph_file.h"

#include <charconv>
#include <map>

#include "annotations/waypoint.h"
#include "cloud/formats/line_reader.h"
#include "cloud/formats/text_fields.h"

namespace lucerna::app {
namespace {

constexpr std::size_t maxGraphEdges = 4 * annotations::maxWaypoints;

class ObjReader {
public:
  explicit ObjReader(const std::filesystem::path& file) : lines_(file) {}

  LineGraph read() {
    std::string statement;
    while (auto line = lines_.nextFilled()) {
      if (line->starts_with("\xef\xbb\xbf")) line->remove_prefix(3);
      statement += cloud::trimmed(line->substr(0, line->find('#')));
      if (statement.ends_with('\\')) {
        statement.back() = ' ';
        continue;
      }
      take(cloud::wordsOf(statement));
      statement.clear();
    }
    take(cloud::wordsOf(statement));
    return std::move(graph_);
  }

private:
  void take(const std::vector<std::string_view>& words) {
    if (words.empty()) return;
    if (words[0] == "v" || words[0] == "V") addVertex(std::span(words).subspan(1));
    if (words[0] == "l" || words[0] == "L") addPolyline(std::span(words).subspan(1));
  }

  void addVertex(std::span<const std::string_view> numbers) {
    std::array<double, 3> place{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const std::string_view word = axis < numbers.size() ? numbers[axis] : "";
      cloud::splitFields(word, {' ', word.find('.') == std::string::npos ? ',' : '.'}, fields_);
      if (fields_.size() != 1 || !std::isfinite(fields_.front().value))
        throw lines_.badLine("does not give a vertex three numbers. Mend it.");
      place[axis] = fields_.front().value;
    }
    if (pointOfVertex_.size() == annotations::maxWaypoints)
      throw lines_.badLine(
          fmt::format("is past the limit of {} vertices. Simplify the graph.", annotations::maxWaypoints));
    const auto [at, isNew] = pointAt_.try_emplace(place, graph_.points.size());
    if (isNew) graph_.points.emplace_back(place.data());
    pointOfVertex_.push_back(at->second);
  }

  void addPolyline(std::span<const std::string_view> references) {
    if (references.size() < 2) throw lines_.badLine("is a line of fewer than two vertices. Mend it.");
    if (graph_.edges.size() + references.size() > maxGraphEdges)
      throw lines_.badLine(fmt::format("is past the limit of {} links. Simplify the graph.", maxGraphEdges));
    for (std::size_t index = 1; index < references.size(); ++index)
      graph_.edges.emplace_back(pointOf(references[index - 1]), pointOf(references[index]));
  }

  /// Vertices count from 1, or back from the latest. A texture's may follow a slash.
  [[nodiscard]] std::size_t pointOf(std::string_view reference) const {
    const std::string_view digits = reference.substr(0, reference.find('/'));
    std::ptrdiff_t number = 0;
    const bool isNumber = std::from_chars(digits.begin(), digits.end(), number).ptr == digits.end();
    const std::ptrdiff_t index = number < 0 ? std::ssize(pointOfVertex_) + number : number - 1;
    if (!isNumber || index < 0 || index >= std::ssize(pointOfVertex_)) {
      throw lines_.badLine(fmt::format("names the vertex '{:.20}', but {} come before it. Mend it.",
                                       reference, pointOfVertex_.size()));
    }
    return pointOfVertex_[index];
  }

  cloud::LineReader lines_;
  std::vector<cloud::Field> fields_;
  LineGraph graph_;
  std::map<std::array<double, 3>, std::size_t> pointAt_;
  std::vector<std::size_t> pointOfVertex_;
};

}  // namespace

LineGraph readGraphFile(const std::filesystem::path& file) {
  LineGraph graph = ObjReader(file).read();
  if (graph.edges.empty()) {
    throw Error(
        "'{}' has no polylines. Export the graph as an OBJ file with 'v' and 'l' lines, and not as faces.",
        file.string());
  }
  return graph;
}

void writeGraphFile(const LineGraph& graph, const std::filesystem::path& file,
                    PendingPath::IfExists ifExists) {
  std::string text = "# A guidance graph from Lucerna, with z up\n";
  for (const Vector& point : graph.points)
    text += fmt::format("v {} {} {}\n", point.x(), point.y(), point.z());
  for (const auto& [a, b] : graph.edges) text += fmt::format("l {} {}\n", a + 1, b + 1);
  PendingPath pending(file, ifExists);
  File(pending.path(), File::Mode::Create).write(0, std::as_bytes(std::span(text)));
  pending.commit();
}

}  // namespace lucerna::app
