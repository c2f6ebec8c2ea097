// All that a module of any version has in common with today's.
extern "C" [[gnu::visibility("default")]] const int lucernaModule = 1000;
