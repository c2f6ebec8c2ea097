lucerna_tests(cuda lucerna_cuda)
