find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# Everything but main(), so that tests call the same use cases and drive the same window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(lucerna_app STATIC ${sources})
lucerna_compile_options(lucerna_app)
lucerna_optimise(lucerna_app 1)
target_compile_definitions(lucerna_app PRIVATE LUCERNA_VERSION="${PROJECT_VERSION}")
target_link_libraries(lucerna_app PUBLIC lucerna_cloud lucerna_db nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)

add_executable(lucerna main.cpp)
lucerna_compile_options(lucerna)
target_link_libraries(lucerna PRIVATE lucerna_app)
