find_package(Qt6 REQUIRED COMPONENTS OpenGL)

lucerna_benchmark(drawing lucerna_app Qt6::OpenGL)
lucerna_benchmark(selection lucerna_app Qt6::OpenGL)
lucerna_benchmark(window lucerna_gui)
