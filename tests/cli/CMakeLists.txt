find_package(nlohmann_json REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Gui)

lucerna_tests(cli lucerna_cloud lucerna_db nlohmann_json::nlohmann_json Qt6::Gui)
add_dependencies(cli_tests lucerna)
target_link_libraries(cli_tests PRIVATE lucerna_app)
