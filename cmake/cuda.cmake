# Finds the CUDA Toolkit, which is optional, and sets LUCERNA_WITH_CUDA.
set(LUCERNA_CUDA AUTO CACHE STRING "Build the CUDA kernels: ON, OFF, or AUTO where nvcc is found")

find_program(NVCC nvcc PATHS /usr/local/cuda/bin)
if(LUCERNA_CUDA STREQUAL "AUTO" AND NVCC OR LUCERNA_CUDA STREQUAL "ON")
  set(LUCERNA_WITH_CUDA ON)
  set(CMAKE_CUDA_COMPILER ${NVCC} CACHE FILEPATH "The CUDA compiler")
  # Machine code for Hopper, and PTX that the driver compiles for any card since Turing.
  set(CMAKE_CUDA_ARCHITECTURES 75-virtual 90-real CACHE STRING "The cards to compile for")
  enable_language(CUDA)
  # CMake before 3.25.2 does not know that nvcc has C++20.
  set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
  set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
  set(CMAKE_CUDA_STANDARD 20)
  set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
endif()

# lucerna_kernels(TARGET SOURCE...): has nvcc compile these sources of the target a second time.
function(lucerna_kernels target)
  if(NOT LUCERNA_WITH_CUDA)
    return()
  endif()
  foreach(source ${ARGN})
    file(RELATIVE_PATH included ${PROJECT_SOURCE_DIR} ${source})
    cmake_path(GET source STEM stem)
    file(CONFIGURE OUTPUT ${stem}.cu CONTENT "#include \"${included}\"\n")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${stem}.cu)
  endforeach()
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda;--expt-relaxed-constexpr;--fmad=false;--Werror=all-warnings>")
endfunction()
