find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
pkg_check_modules(uuid REQUIRED IMPORTED_TARGET uuid)

lucerna_library(core SHARED 2)
target_link_libraries(lucerna_core PUBLIC Eigen3::Eigen fmt::fmt PRIVATE PkgConfig::uuid)
