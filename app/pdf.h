#pragma once

#include <QImage>
#include <filesystem>
#include <memory>

namespace Poppler {  // NOLINT(readability-identifier-naming)
class Document;
}

namespace lucerna::app {

/// A PDF, for one thread at a time. Its scripts, links and forms are never acted on. Pages count from 0.
class Pdf {
public:
  /// These throw Error if it is damaged or needs a password.
  [[nodiscard]] static Pdf ofFile(const std::filesystem::path& file);
  [[nodiscard]] static Pdf ofBytes(const std::string& bytes);

  [[nodiscard]] int pageCount() const;
  [[nodiscard]] QString text(int page) const;
  /// Throws Error if the page is damaged.
  [[nodiscard]] QImage picture(int page, int longSidePixels) const;
  /// Where the words are, whatever their case, from (0, 0) at the page's top left to (1, 1).
  /// Words without accents also find those with.
  [[nodiscard]] std::vector<QRectF> find(int page, const QString& words) const;

private:
  explicit Pdf(std::shared_ptr<Poppler::Document> document);

  std::shared_ptr<Poppler::Document> document_;
};

}  // namespace lucerna::app
