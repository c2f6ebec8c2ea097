find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(simdjson REQUIRED)
pkg_check_modules(dbLibraries REQUIRED IMPORTED_TARGET icu-uc libpq)

lucerna_library(db STATIC 1)
lucerna_batch(lucerna_db)
target_link_libraries(lucerna_db PUBLIC lucerna_annotations
  PRIVATE lucerna_resources nlohmann_json::nlohmann_json PkgConfig::dbLibraries simdjson::simdjson)
