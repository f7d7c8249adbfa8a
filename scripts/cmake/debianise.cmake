# Run by CPack on the staged tree, for the places where Debian differs from a plain prefix.
file(GLOB_RECURSE pages ${CPACK_TEMPORARY_DIRECTORY}/*/passgap.1)
foreach(page ${pages})
    execute_process(COMMAND gzip -9n ${page})
    get_filename_component(data ${page}/../../.. ABSOLUTE)
    file(RENAME ${data}/zsh/site-functions ${data}/zsh/vendor-completions)

    # Debian asks for a changelog, whose one entry names the version.
    string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
    file(WRITE ${data}/doc/passgap/changelog "passgap (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
    execute_process(COMMAND gzip -9n ${data}/doc/passgap/changelog)
endforeach()
