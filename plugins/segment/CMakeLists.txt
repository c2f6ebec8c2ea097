lucerna_module(segment)
