cmake_minimum_required(VERSION 3.22)
project(Lucerna VERSION 0.1.0 LANGUAGES CXX)

include(cmake/settings.cmake)
include(cmake/targets.cmake)
include(cmake/cuda.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(cloud)
add_subdirectory(mesh)
add_subdirectory(cuda)
add_subdirectory(plugins)
add_subdirectory(annotations)
add_subdirectory(render)
add_subdirectory(db)

add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
