lucerna_library(plugins SHARED 2)
target_link_libraries(lucerna_plugins PUBLIC lucerna_cloud lucerna_cuda)
