lucerna_library(gui STATIC 1)
set_target_properties(lucerna_gui PROPERTIES AUTOMOC ON)
lucerna_batch(lucerna_gui)
target_link_libraries(lucerna_gui PUBLIC lucerna_app Qt6::Widgets Qt6::OpenGLWidgets PRIVATE lucerna_resources Qt6::Svg)
