lucerna_tests(core lucerna_core)
