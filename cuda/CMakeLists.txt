find_package(TBB REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy-contrib libhwy)

lucerna_library(cuda SHARED 3)
target_link_libraries(lucerna_cuda PUBLIC lucerna_core PRIVATE TBB::tbb PkgConfig::highway)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/cuda/build.h
  CONTENT "#pragma once\n#cmakedefine01 LUCERNA_WITH_CUDA\n")
target_include_directories(lucerna_cuda PUBLIC ${PROJECT_BINARY_DIR}/generated)

file(GLOB kernels CONFIGURE_DEPENDS kernels/*.cpp)
lucerna_kernels(lucerna_cuda ${kernels})
if(LUCERNA_WITH_CUDA)
  target_sources(lucerna_cuda PRIVATE backend/cuda_backend.cu backend/cuda_primitives.cu)
endif()
