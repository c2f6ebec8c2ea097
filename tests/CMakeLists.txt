find_package(GTest REQUIRED)
include(GoogleTest)

lucerna_add_folders()
