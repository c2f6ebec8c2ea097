find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)

lucerna_library(annotations STATIC 1)
target_link_libraries(lucerna_annotations PUBLIC lucerna_core nlohmann_json::nlohmann_json PRIVATE OpenSSL::Crypto)
