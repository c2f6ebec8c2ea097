find_package(TBB REQUIRED)

lucerna_module(chamfer TBB::tbb)
