find_package(FastFloat REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libbrotlidec libhwy-contrib libhwy)

lucerna_library(cloud SHARED 2)
target_link_libraries(lucerna_cloud PUBLIC lucerna_core
  PRIVATE FastFloat::fast_float nlohmann_json::nlohmann_json PkgConfig::codecs Threads::Threads)

