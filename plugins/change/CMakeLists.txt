lucerna_module(change)
