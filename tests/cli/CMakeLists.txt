find_package(nlohmann_json REQUIRED)

lucerna_tests(cli lucerna_cloud lucerna_db nlohmann_json::nlohmann_json)
add_dependencies(cli_tests lucerna)
