find_package(TBB REQUIRED)

lucerna_module(segment TBB::tbb)
