find_library(VLFEAT_LIBRARY vl REQUIRED)

lucerna_module(retrieval ${VLFEAT_LIBRARY})
lucerna_optimise(lucerna_retrieval 3)

# Nothing can link to a module, so its tests and its benchmark take its objects.
add_library(lucerna_retrieval_parts INTERFACE)
target_link_libraries(lucerna_retrieval_parts INTERFACE
  $<TARGET_OBJECTS:lucerna_retrieval> lucerna_plugins ${VLFEAT_LIBRARY})
add_dependencies(lucerna_retrieval_parts lucerna_retrieval)
if(LUCERNA_WITH_CUDA)
  find_package(CUDAToolkit REQUIRED)
  target_link_libraries(lucerna_retrieval_parts INTERFACE CUDA::cudart_static)
endif()
