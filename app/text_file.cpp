#include "app/text_file.h"

#include <cstring>
#include <fstream>

#include "app/exchange/formats.h"

namespace lucerna::app {

void writeTextFile(const std::filesystem::path& file, PendingPath::IfExists ifExists,
                   const std::function<void(std::ostream&)>& write) {
  PendingPath pending(file, ifExists);
  std::ofstream out(pending.path(), std::ios::binary);
  inContext([&] { return fmt::format("Cannot write '{}'", file.string()); },
            [&] {
              write(out);
              out.close();
              if (!out) throw Error("{}. Free some space, or choose another place.", std::strerror(errno));
            });
  File(pending.path(), File::Mode::Read).sync();
  pending.commit();
}

}  // namespace lucerna::app
