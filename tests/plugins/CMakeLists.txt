find_package(nlohmann_json REQUIRED)

lucerna_tests(plugins lucerna_plugins nlohmann_json::nlohmann_json)
add_dependencies(plugins_tests lucerna_modules)
