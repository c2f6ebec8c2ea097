lucerna_tests(app lucerna_app)
lucerna_batch(app_tests)
