lucerna_tests(cloud lucerna_cloud)
