set(programs generate simulate claims nights)
foreach(name ${programs})
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE passgap_static PkgConfig::GLIB m)
endforeach()

add_custom_target(bench DEPENDS program ${programs})
