find_package(Qt6 REQUIRED COMPONENTS Gui OpenGL)
pkg_check_modules(osg REQUIRED IMPORTED_TARGET openscenegraph-osgViewer)

lucerna_library(render STATIC 2)
target_compile_definitions(lucerna_render PUBLIC QT_NO_KEYWORDS)
target_link_libraries(lucerna_render PUBLIC lucerna_annotations lucerna_cloud lucerna_cuda Qt6::Gui
  PRIVATE lucerna_resources Qt6::OpenGL PkgConfig::osg)
