lucerna_library(gui STATIC 1)
set_target_properties(lucerna_gui PROPERTIES AUTOMOC ON)
lucerna_batch(lucerna_gui)
target_link_libraries(lucerna_gui PUBLIC lucerna_app Qt6::Widgets Qt6::OpenGLWidgets PRIVATE lucerna_resources Qt6::Svg)

# The target update_translations brings these up to date with the sources, for Qt Linguist.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
file(GLOB_RECURSE worded CONFIGURE_DEPENDS *.cpp *.h)
qt_add_translations(lucerna_gui TS_FILES ${translations} SOURCES ${worded} INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
  RESOURCE_PREFIX /translations LUPDATE_OPTIONS -locations none -no-obsolete LRELEASE_OPTIONS -silent)
