#include "app/measuring/dxf.h"

#include <fmt/core.h>

#include <QString>

namespace lucerna::app {

DxfWriter::DxfWriter(std::ostream& out) : out_(out) {
  out << "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n";
}

void DxfWriter::begin(const char* entity, const std::string& layer, const Vector& position) {
  out_ << fmt::format("0\n{}\n8\n{}\n10\n{:.15g}\n20\n{:.15g}\n30\n{:.15g}\n", entity, layer, position.x(),
                      position.y(), position.z());
}

void DxfWriter::point(const std::string& layer, const Vector& position) {
  begin("POINT", layer, position);
}

void DxfWriter::polyline(const std::string& layer, std::span<const Vector> points, bool isClosed) {
  // Flag 8 makes it a line in space, and 32 a vertex of one.
  begin("POLYLINE", layer, Vector::Zero());
  out_ << "66\n1\n70\n" << (isClosed ? 9 : 8) << '\n';
  for (const Vector& position : points) {
    begin("VERTEX", layer, position);
    out_ << "70\n32\n";
  }
  out_ << "0\nSEQEND\n8\n" << layer << '\n';
}

void DxfWriter::text(const std::string& layer, const Vector& position, double height,
                     const std::string& words) {
  // The file is ASCII, a backslash, a caret or a per cent sign would start a code, and a value has 255 bytes.
  std::string line;
  for (const QChar unit : QString::fromStdString(words).simplified()) {
    const char16_t code = unit.unicode();
    if (line.size() > 248) break;
    const bool isPlain = code >= ' ' && code < 127 && code != '\\' && code != '^' && code != '%';
    line += isPlain ? std::string(1, static_cast<char>(code))
                    : fmt::format("\\U+{:04X}", static_cast<unsigned>(code));
  }
  begin("TEXT", layer, position);
  out_ << fmt::format("40\n{:.6g}\n1\n{}\n", height, line);
}

void DxfWriter::finish() {
  out_ << "0\nENDSEC\n0\nEOF\n";
}

}  // namespace lucerna::app
