# Compiles every text file in the folders below into the program.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.sql *.sh *.glsl *.vert *.frag *.svg *.qss)
set(entries "")
foreach(name ${files})
  file(READ ${name} text)
  string(APPEND entries "{\"${name}\", R\"resource(${text})resource\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name})
endforeach()
configure_file(resources.cpp.in resources.cpp @ONLY)

add_library(lucerna_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
target_include_directories(lucerna_resources PUBLIC ${PROJECT_SOURCE_DIR})
