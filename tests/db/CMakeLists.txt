lucerna_tests(db lucerna_db)
lucerna_batch(db_tests)
