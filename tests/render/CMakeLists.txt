find_package(Qt6 REQUIRED COMPONENTS Gui OpenGL)
lucerna_tests(render lucerna_render Qt6::OpenGL)
lucerna_batch(render_tests)
