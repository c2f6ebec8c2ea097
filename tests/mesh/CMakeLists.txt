find_package(nlohmann_json REQUIRED)

lucerna_tests(mesh lucerna_mesh nlohmann_json::nlohmann_json)
