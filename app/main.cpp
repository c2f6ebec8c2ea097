#include "app/cli/command_line.h"

int main(int argc, char** argv) {
  return lucerna::app::cli::runCommandLine({argv + 1, argv + argc});
}
