find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)

lucerna_library(db STATIC 1)
lucerna_batch(lucerna_db)
target_link_libraries(lucerna_db PUBLIC lucerna_annotations
  PRIVATE lucerna_resources nlohmann_json::nlohmann_json PkgConfig::libpq)
