# Writes OUTPUT, a C file that holds every template in FOLDER.
file(GLOB templates ${FOLDER}/*.*)
set(rows "")
foreach(template ${templates})
    get_filename_component(name ${template} NAME)
    string(REPLACE ".mustache" "" name ${name})
    file(READ ${template} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND rows "    {\"${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"report/template/templates.h\"\n\n"
    "const BuiltIn built_in_templates[] = {\n${rows}    {NULL, NULL}};\n")
