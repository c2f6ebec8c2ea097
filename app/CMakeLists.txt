find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Widgets OpenGLWidgets Svg)
pkg_check_modules(appLibraries REQUIRED IMPORTED_TARGET poppler-qt6 proj)

# The use cases, which the window, the command line and the tests all call.
file(GLOB sources CONFIGURE_DEPENDS *.cpp analysis/*.cpp demo/*.cpp drawing/*.cpp exchange/*.cpp measuring/*.cpp
  report/*.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(lucerna_app STATIC ${sources})
lucerna_compile_options(lucerna_app)
lucerna_optimise(lucerna_app 1)
lucerna_batch(lucerna_app)
target_link_libraries(lucerna_app PUBLIC lucerna_db lucerna_mesh lucerna_plugins lucerna_render nlohmann_json::nlohmann_json
  PRIVATE PkgConfig::appLibraries ${CMAKE_DL_LIBS})

add_subdirectory(gui)
add_subdirectory(cli)

add_executable(lucerna main.cpp)
lucerna_compile_options(lucerna)
target_link_libraries(lucerna PRIVATE lucerna_cli)
add_dependencies(lucerna lucerna_modules)

# The embedded browser is large and slow to load, so it is a module that nothing links.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS WebEngineQuick WebEngineWidgets)
if(TARGET Qt6::WebEngineQuick AND TARGET Qt6::WebEngineWidgets)
  add_library(lucerna_web MODULE web/web_view.cpp)
  lucerna_compile_options(lucerna_web)
  lucerna_optimise(lucerna_web 1)
  target_link_libraries(lucerna_web PRIVATE Qt6::WebEngineQuick Qt6::WebEngineWidgets)
  add_dependencies(lucerna lucerna_web)
endif()
