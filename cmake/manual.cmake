# Writes the README and docs/ as web pages, for people who have no Markdown reader.
# Usage: cmake -DCMARK=cmark-gfm -DSOURCE=PROJECT -DOUTPUT=FOLDER -P manual.cmake
file(READ ${SOURCE}/cmake/manual.html.in frame)

function(write_page markdown page home)
    execute_process(COMMAND ${CMARK} --extension table ${SOURCE}/${markdown}
        OUTPUT_VARIABLE body ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "<!-- raw HTML omitted -->" "" body "${body}")
    string(REGEX REPLACE "(href=\"[^\":#]+)\\.md" "\\1.html" body "${body}")
    string(REGEX MATCH "<h1>([^<]*)" title "${body}")
    set(title "${CMAKE_MATCH_1}")

    # Links name a heading as GitHub does.
    string(REGEX MATCHALL "<h[23]>[^<;]*" headings "${body}")
    foreach(heading IN LISTS headings)
        string(SUBSTRING "${heading}" 0 3 tag)
        string(SUBSTRING "${heading}" 4 -1 words)
        string(TOLOWER "${words}" id)
        string(REGEX REPLACE "[^a-z0-9_ -]" "" id "${id}")
        string(REPLACE " " "-" id "${id}")
        string(REPLACE "${heading}<" "${tag} id=\"${id}\">${words}<" body "${body}")
    endforeach()

    string(CONFIGURE "${frame}" html @ONLY)
    file(WRITE ${OUTPUT}/${page} "${html}")
endfunction()

write_page(README.md manual.html manual.html)
write_page(CHANGELOG.md CHANGELOG.html manual.html)
file(GLOB pages RELATIVE ${SOURCE} ${SOURCE}/docs/*.md)
foreach(markdown IN LISTS pages)
    string(REGEX REPLACE "md$" "html" page ${markdown})
    write_page(${markdown} ${page} ../manual.html)
endforeach()
