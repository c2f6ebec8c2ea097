lucerna_library(cloud SHARED 2)
target_link_libraries(lucerna_cloud PUBLIC lucerna_core)
