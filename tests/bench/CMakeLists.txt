find_package(CLI11 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS OpenGL)

lucerna_benchmark(drawing lucerna_app Qt6::OpenGL)
lucerna_benchmark(selection lucerna_app Qt6::OpenGL)
lucerna_benchmark(window lucerna_gui)
lucerna_benchmark(import lucerna_cloud CLI11::CLI11)
lucerna_benchmark(store lucerna_db)
add_dependencies(store_bench lucerna)
