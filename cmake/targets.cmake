# How a folder becomes a target. A new source file needs no entry anywhere.

# Strict warnings, and arithmetic that the CPU and the GPU agree on.
function(lucerna_compile_options target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wconversion;-Wno-sign-conversion;-Wshadow>"
    "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Woverloaded-virtual>"
    "$<$<COMPILE_LANGUAGE:CXX>:-Wno-missing-field-initializers;-Werror>"
    "$<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off;-fno-math-errno;-fno-trapping-math>"
    "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-semantic-interposition>")
endfunction()

# Code that touches points gets 2 or 3; the rest builds much sooner at 1 or 0.
function(lucerna_optimise target level)
  target_compile_options(${target} PRIVATE "$<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:-O${level}>")
endfunction()

# Compiles the target's sources several at a time. Parsing Qt and Eigen is most of the work for the compiler
# and for clang-tidy, and so is shared. Names in unnamed namespaces must then differ within a namespace.
function(lucerna_batch target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
endfunction()

# lucerna_library(NAME STATIC|SHARED LEVEL): every .cpp below this folder, as lucerna_NAME.
function(lucerna_library name kind level)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(lucerna_${name} ${kind} ${sources})
  lucerna_compile_options(lucerna_${name})
  lucerna_optimise(lucerna_${name} ${level})
endfunction()

# lucerna_tests(NAME LIBRARY...): every .cpp below this folder, as the test program NAME_tests.
# The variable test_properties may hold more properties for its tests.
function(lucerna_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  lucerna_compile_options(${name}_tests)
  lucerna_optimise(${name}_tests 1)
  target_link_libraries(${name}_tests PRIVATE lucerna_support GTest::gmock_main ${ARGN})
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900 ${test_properties})
endfunction()

# lucerna_benchmark(NAME LIBRARY...): NAME_bench.cpp in this folder, as the program NAME_bench.
function(lucerna_benchmark name)
  add_executable(${name}_bench ${name}_bench.cpp)
  lucerna_compile_options(${name}_bench)
  lucerna_optimise(${name}_bench 2)
  target_link_libraries(${name}_bench PRIVATE lucerna_support ${ARGN})
endfunction()

# Adds each folder of this one that has a CMakeLists.txt.
function(lucerna_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
