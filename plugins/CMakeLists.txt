# lucerna_module(NAME LIBRARY...): every .cpp below this folder, as the module lib/lucerna/NAME.so.
# Those in kernels/ are compiled for CUDA too. Tests and benchmarks may link it.
function(lucerna_module name)
  lucerna_library(${name} SHARED 2)
  set_target_properties(lucerna_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/lucerna)
  target_link_libraries(lucerna_${name} PRIVATE lucerna_plugins ${ARGN})
  target_link_options(lucerna_${name} PRIVATE $<HOST_LINK:LINKER:--no-undefined>)
  file(GLOB kernels CONFIGURE_DEPENDS kernels/*.cpp)
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
  lucerna_kernels(lucerna_${name} ${kernels})
  add_dependencies(lucerna_modules lucerna_${name})
endfunction()

add_custom_target(lucerna_modules)
lucerna_add_folders()
