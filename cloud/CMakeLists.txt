find_package(FastFloat REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cloudLibraries REQUIRED IMPORTED_TARGET libbrotlidec libcurl libhwy-contrib libhwy proj pugixml)

lucerna_library(cloud SHARED 2)
target_link_libraries(lucerna_cloud PUBLIC lucerna_core
  PRIVATE FastFloat::fast_float nlohmann_json::nlohmann_json PkgConfig::cloudLibraries Threads::Threads)

find_library(GEOTIFF_LIBRARY geotiff REQUIRED)
find_path(GEOTIFF_INCLUDE geo_simpletags.h PATH_SUFFIXES geotiff REQUIRED)
target_link_libraries(lucerna_cloud PRIVATE ${GEOTIFF_LIBRARY})
set_source_files_properties(formats/geo_keys.cpp PROPERTIES COMPILE_OPTIONS "-isystem;${GEOTIFF_INCLUDE}")

# LASzip is optional. cmake/fetch-optional may bring it later, which the glob notices.
file(GLOB fetched CONFIGURE_DEPENDS ${PROJECT_BINARY_DIR}/lib/liblaszip.so.8)
find_library(LASZIP_LIBRARY NAMES liblaszip.so.8 laszip HINTS ${PROJECT_BINARY_DIR}/lib)
find_path(LASZIP_INCLUDE laszip/laszip_api.h HINTS ${PROJECT_BINARY_DIR}/optional/laszip/include)
if(LASZIP_LIBRARY AND LASZIP_INCLUDE)
  target_link_libraries(lucerna_cloud PRIVATE ${LASZIP_LIBRARY})
  set_source_files_properties(formats/laz_codec.cpp PROPERTIES
    COMPILE_DEFINITIONS LUCERNA_WITH_LASZIP COMPILE_OPTIONS "-isystem;${LASZIP_INCLUDE}")
endif()
