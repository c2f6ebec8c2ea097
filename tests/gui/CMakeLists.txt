find_package(Qt6 REQUIRED COMPONENTS Test)

# Only one window at a time can have the keyboard.
set(test_properties RESOURCE_LOCK keyboard)
lucerna_tests(gui lucerna_gui Qt6::Test)
add_dependencies(gui_tests lucerna)
lucerna_batch(gui_tests)
