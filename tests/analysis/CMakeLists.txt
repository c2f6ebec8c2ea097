lucerna_tests(analysis lucerna_app)
lucerna_batch(analysis_tests)
add_dependencies(analysis_tests lucerna test_modules)
target_compile_definitions(analysis_tests PRIVATE
  TEST_MODULES="${PROJECT_BINARY_DIR}/test-modules" DOCS="${PROJECT_SOURCE_DIR}/docs")
