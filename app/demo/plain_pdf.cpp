#include "app/demo/plain_pdf.h"

#include <fmt/core.h>

namespace lucerna::app {
namespace {

std::string pdfString(const std::string& text) {
  std::string literal = "(";
  for (const char next : text) {
    if (next == '(' || next == ')' || next == '\\') literal += '\\';
    literal += next;
  }
  return literal + ")";
}

std::string contentOf(const PlainPage& page) {
  std::string marks = fmt::format(
      "0.55 0.2 0.12 rg 64 742 467 2 re f BT /Bold 22 Tf 64 756 Td {} Tj 0.1 g /Plain 13 Tf 20 TL 0 -30 Td\n",
      pdfString(page.heading));
  for (const std::string& line : page.lines) marks += pdfString(line) + " '\n";
  marks += "ET";
  return fmt::format("<< /Length {} >>\nstream\n{}\nendstream", marks.size(), marks);
}

}  // namespace

std::string plainPdf(const std::vector<PlainPage>& pages) {
  std::vector<std::string> objects{"<< /Type /Catalog /Pages 2 0 R >>", "",
                                   "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
                                   "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold >>"};
  std::string kids;
  for (const PlainPage& page : pages) {
    objects.push_back(contentOf(page));
    objects.push_back(fmt::format("<< /Type /Page /Parent 2 0 R /Contents {} 0 R >>", objects.size()));
    kids += fmt::format("{} 0 R ", objects.size());
  }
  objects[1] = fmt::format(
      "<< /Type /Pages /Kids [{}] /Count {} /MediaBox [0 0 595 842] /Resources << /Font << /Plain 3 0 R "
      "/Bold 4 0 R >> >> >>",
      kids, pages.size());

  std::string file = "%PDF-1.4\n";
  std::string places = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (std::size_t at = 0; at < objects.size(); ++at) {
    places += fmt::format("{:010} 00000 n \n", file.size());
    file += fmt::format("{} 0 obj\n{}\nendobj\n", at + 1, objects[at]);
  }
  return fmt::format("{}{}trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", file, places,
                     objects.size() + 1, file.size());
}

}  // namespace lucerna::app
