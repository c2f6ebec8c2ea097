# A library of its own, so that what reads no mesh does not load Assimp.
find_package(FastFloat REQUIRED)
find_library(ASSIMP_LIBRARY assimp REQUIRED)

lucerna_library(mesh SHARED 1)
target_link_libraries(lucerna_mesh PUBLIC lucerna_core PRIVATE FastFloat::fast_float ${ASSIMP_LIBRARY})
