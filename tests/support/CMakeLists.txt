lucerna_library(support STATIC 1)
lucerna_batch(lucerna_support)
target_link_libraries(lucerna_support PUBLIC lucerna_cloud GTest::gmock)
set_source_files_properties(sample_data.cpp PROPERTIES
  COMPILE_DEFINITIONS LUCERNA_SAMPLE_DATA="${PROJECT_SOURCE_DIR}/../shared/data")
