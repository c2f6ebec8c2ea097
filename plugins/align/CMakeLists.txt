lucerna_module(align)
