find_package(TBB REQUIRED)

lucerna_module(rotation TBB::tbb)
