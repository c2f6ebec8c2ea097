lucerna_tests(db lucerna_db)
