# Modules for the tests of the plug-in host, each in a folder of its own that the program does not search.
add_custom_target(test_modules)
function(test_module name source)
  add_library(${name}_module MODULE ${source})
  lucerna_compile_options(${name}_module)
  target_link_libraries(${name}_module PRIVATE lucerna_plugins)
  set_target_properties(${name}_module PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-modules/${name})
  add_dependencies(test_modules ${name}_module)
endfunction()

test_module(height ${PROJECT_SOURCE_DIR}/docs/example/height.cpp)
test_module(future future.cpp)
