find_package(nlohmann_json REQUIRED)

lucerna_tests(cloud lucerna_cloud nlohmann_json::nlohmann_json brotlienc)
