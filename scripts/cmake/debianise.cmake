# Run by CPack on the staged tree, for the places where Debian differs from a plain prefix.
file(GLOB_RECURSE pages ${CPACK_TEMPORARY_DIRECTORY}/*/passgap.1)
foreach(page ${pages})
    execute_process(COMMAND gzip -9n ${page})
    get_filename_component(data ${page}/../../.. ABSOLUTE)
    file(RENAME ${data}/zsh/site-functions ${data}/zsh/vendor-completions)
endforeach()
