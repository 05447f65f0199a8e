# What Debian asks of a package beyond the installed files. cpack runs it on its copy of them.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/wordgraph/changelog"
     "wordgraph (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * docs/compatibility.md says what every release keeps.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT} <>  ${date}\n")
execute_process(COMMAND gzip -9n doc/wordgraph/changelog man/man1/wordgraph.1
                WORKING_DIRECTORY "${share}" COMMAND_ERROR_IS_FATAL ANY)

file(WRITE "${share}/lintian/overrides/wordgraph"
     "# The built-in list has the words deflate and inflate, each before a number. zlib is linked dynamically.\n"
     "wordgraph: embedded-library zlib *\n")
