#include "app/exchange/carried_blobs.h"
#include "app/exchange/formats.h"
#include "app/exchange/reprojection.h"
#include "app/exchange/values.h"
#include "app/exchange/web_annotation.h"
#include "cloud/crs.h"
#include "core/selection_bytes.h"

// A file of W3C Web Annotations: a collection with one page, and what its annotations share.
namespace lucerna::app {
namespace {

template <class Value>
Json withIds(const std::vector<Value>& values) {
  Json list = Json::array();
  for (const Value& value : values) list.emplace_back(toJson(value))["id"] = value.id.text();
  return list;
}

template <class Value>
Value valueWithId(const Json& json) {
  return annotations::fromJson(decltype(Value::id)::parse(textOf(json.at("id"))), jsonText(json));
}

Json sharedPartOf(const Holdings& here) {
  Json scans = Json::array();
  for (const ScanPrint& scan : here.scans) {
    Json& print =
        scans.emplace_back(Json{{"id", scan.id.text()}, {"name", scan.name}, {"points", scan.points}});
    if (scan.points == 0) continue;
    print["min"] = std::vector(scan.bounds.min().begin(), scan.bounds.min().end());
    print["max"] = std::vector(scan.bounds.max().begin(), scan.bounds.max().end());
  }
  return {{"format", extensionFormat},
          {"crs", here.world.crs},
          {"scans", scans},
          {"groups", withIds(here.notes.groups)},
          {"types", withIds(here.notes.types)}};
}

/// The text of an object, left open for more members.
std::string openObject(const Json& object) {
  std::string text = jsonText(object);
  text.back() = ',';
  return text;
}

bool isWebAnnotation(const Json& object, std::string_view key) {
  const auto isItsType = [](const Json& type) { return type == "Annotation" || type == "oa:Annotation"; };
  return key != extensionKey && key != "properties" && key != "target" && key != "body" &&
         (std::ranges::any_of(eachOf(memberOf(object, object.contains("@type") ? "@type" : "type")),
                              isItsType) ||
          object.contains("target"));
}

/// Takes annotations from the project that a file came from to this one.
class Transfer {
public:
  Transfer(const Json& shared, Merger& merger, CarriedBlobs& blobs) : merger_(merger), blobs_(blobs) {
    if (shared.is_null()) return;
    if (shared.at("format").get<int>() > extensionFormat)
      throw Error("It is from a newer version. Update Lucerna.");
    const std::string crs = textOf(memberOf(shared, "crs"));
    const std::string& ours = merger.here().world.crs;
    if (!crs.empty() && !ours.empty() && !cloud::sameCrs(crs, ours)) toWorld_.emplace(crs, ours);
    for (const Json& scan : eachOf(memberOf(shared, "scans"))) matchScan(scan);
    for (const Json& json : eachOf(memberOf(shared, "groups"))) {
      const auto group = valueWithId<annotations::Group>(json);
      groups_.emplace(group.id, merger.adopt(group));
    }
    for (const Json& json : eachOf(memberOf(shared, "types")))
      merger.adopt(valueWithId<annotations::Type>(json));
  }

  void take(const Json& item) {
    const PlainAnnotation plain(item);
    const bool isWhole = item.contains(extensionKey);
    annotations::Annotation note =
        isWhole ? whole(plain, item.at(extensionKey)) : merger_.start(plain.note.id);
    if (!isWhole) plain.layOver(note);
    if (plain.position) {
      note.position = toWorld_ && toWorld_->exists() ? (*toWorld_)(*plain.position) : *plain.position;
    } else if (!isWhole && merger_.find(note.id) == nullptr) {
      merger_.notice("Put in the middle of the scans, for want of a position in space", note.title);
    }
    merger_.take(std::move(note), isWhole ? Merger::Stamps::AsGiven : Merger::Stamps::Complete);
  }

private:
  void matchScan(const Json& json) {
    ScanPrint theirs{ScanId::parse(textOf(json.at("id"))), textOf(json.at("name")),
                     json.at("points").get<std::uint64_t>()};
    const auto corner = [&](const char* key) {
      return Vector(json.at(key).get<std::array<double, 3>>().data());
    };
    if (theirs.points > 0) theirs.bounds = {corner("min"), corner("max")};
    if (const ScanPrint* ours = merger_.here().scanLike(theirs)) {
      scans_.emplace(theirs.id, ours->id);
    } else {
      lacking_.emplace(theirs.id, theirs.name);
    }
  }

  annotations::Annotation whole(const PlainAnnotation& plain, Json extension) {
    for (const char* key : {"created", "modified"}) {  // JSON libraries rewrite what looks like a time.
      if (const std::string time = textOf(memberOf(memberOf(extension, key), "time")); !time.empty())
        extension[key]["time"] = annotations::timeText(timeOf(QString::fromStdString(time)));
    }
    annotations::Annotation note = annotations::fromJson(plain.note.id, jsonText(extension));
    // Another tool edits only what it knows.
    if (!plain.note.title.empty()) note.title = plain.note.title;
    if (plain.note.text != note.text)
      std::tie(note.text, note.styles) = std::tie(plain.note.text, plain.note.styles);
    note.modified.time = std::max(note.modified.time, plain.note.modified.time);
    if (note.group && groups_.contains(*note.group)) note.group = groups_.at(*note.group);
    if (note.region) note.region = onOurScans(*note.region, note.title);
    return note;
  }

  annotations::ContentHash onOurScans(const annotations::ContentHash& hash, const std::string& title) {
    const std::optional<std::string> bytes = blobs_.read(hash);
    if (!bytes) return hash;
    Selection region = selectionFromBytes(std::as_bytes(std::span(*bytes)));
    std::set<ScanId> seen;
    for (SelectionPart& part : region.parts) {
      if (const auto ours = scans_.find(part.scan()); ours != scans_.end()) {
        part = {ours->second, part.grid(), {part.cells().begin(), part.cells().end()}};
      } else if (lacking_.contains(part.scan()) && seen.insert(part.scan()).second) {
        merger_.notice(fmt::format("Regions do not show until you add the scan '{:.60}' and import again",
                                   lacking_.at(part.scan())),
                       title);
      }
    }
    return blobs_.add(toBytes(region));
  }

  Merger& merger_;
  CarriedBlobs& blobs_;
  std::optional<Reprojection> toWorld_;
  std::map<ScanId, ScanId> scans_;
  std::map<ScanId, std::string> lacking_;
  std::map<annotations::GroupId, annotations::GroupId> groups_;
};

}  // namespace

Notices writeWebAnnotations(const Holdings& here, std::ostream& out, Progress& progress) {
  const auto iri = [](const Uuid& uuid) { return "urn:uuid:" + uuid.text(); };
  const Json terms{{"@version", 1.1},
                   {extensionKey, {{"@id", iri(uuidNamed(extensionKey))}, {"@type", "@json"}}}};
  const std::string scene = iri(here.scans.empty() ? uuidNamed(here.name) : here.scans.front().id.uuid);
  out << openObject({{"@context", Json::array({"http://www.w3.org/ns/anno.jsonld", terms})},
                     {"id", iri(Uuid::random())},
                     {"type", "AnnotationCollection"},
                     {"label", here.name},
                     {"total", here.notes.annotations.size()}});
  BlobSizes blobs;
  if (!here.notes.annotations.empty()) {  // A page may not be empty.
    out << "\n\"first\":"
        << openObject({{"id", iri(Uuid::random())}, {"type", "AnnotationPage"}, {"startIndex", 0}})
        << "\"items\":[";
    const char* before = "\n";
    for (const annotations::Annotation& note : here.notes.annotations) {
      out << std::exchange(before, ",\n") << jsonText(toWebAnnotation(note, scene));
      blobs.merge(blobsOf(note));
      progress.advance();
    }
    out << "\n]},";
  }
  for (const annotations::Type& type : here.notes.types) blobs.merge(blobsOf(type));
  out << "\n\"" << extensionKey << "\":" << openObject(sharedPartOf(here)) << "\"blobs\":[";
  writeBlobs(*here.blobs, blobs, out, progress);
  out << "\n]}}\n";
  return {};
}

void readWebAnnotations(const std::filesystem::path& file, Merger& merger, Progress& progress) {
  CarriedBlobs blobs;
  std::vector<std::string> items;  // As text, which is a tenth of the size. What they share may come last.
  const auto sink = [&](Json& object, std::string_view key) {
    if (key == "blobs" && object.contains("sha256")) {
      blobs.addPiece(object);
      return true;
    }
    if (!isWebAnnotation(object, key)) return false;
    items.push_back(jsonText(object));
    return true;
  };
  const Json rest = streamJson(file, sink, progress);
  if (items.empty() && memberOf(rest, "type") != "AnnotationCollection")
    throw Error("It has no W3C Web Annotations. If it is GeoJSON, name it .geojson.");
  if (const Json& total = memberOf(rest, "total"); total.is_number() && total > items.size()) {
    merger.notice(
        fmt::format("The file holds {} of its collection's {} annotations. Other pages are not fetched.",
                    items.size(), jsonText(total)));
  }

  Transfer transfer(memberOf(rest, extensionKey), merger, blobs);
  progress.begin("Reading annotations", items.size());
  for (std::size_t at = 0; at < items.size(); ++at) {
    inContext([&] { return fmt::format("Annotation {}", at + 1); },
              [&] { transfer.take(Json::parse(std::exchange(items[at], {}))); });
    progress.advance();
  }
  blobs.storeFor(merger.changes(), *merger.here().blobs, progress);
}

}  // namespace lucerna::app
