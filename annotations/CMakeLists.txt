find_package(Boost CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(simdjson REQUIRED)

lucerna_library(annotations STATIC 2)
target_link_libraries(lucerna_annotations PUBLIC lucerna_core nlohmann_json::nlohmann_json
  PRIVATE Boost::headers OpenSSL::Crypto simdjson::simdjson)
