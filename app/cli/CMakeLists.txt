lucerna_library(cli STATIC 1)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS LUCERNA_VERSION="${PROJECT_VERSION}")
lucerna_batch(lucerna_cli)
target_link_libraries(lucerna_cli PRIVATE lucerna_gui CLI11::CLI11)
