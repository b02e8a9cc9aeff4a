# Debian ships fmt, spdlog and toml++ only as shared libraries, so a program that stands alone takes them
# from their headers. The cross compiler must not see the rest of /usr/include, hence the links.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder CLI fmt spdlog nlohmann toml++ utf8cpp cereal)
    file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()

# Compiling fmt once saves three seconds in every file that uses it.
add_library(maplint_fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/fmt_library.cpp)
target_include_directories(maplint_fmt SYSTEM PUBLIC ${headers})

foreach(name fmt spdlog cli11 json toml utf8 cereal)
    maplint_dependency(${name} maplint_fmt)
endforeach()
target_compile_definitions(deps::toml INTERFACE TOML_HEADER_ONLY=1)

if(WIN32)
    set(archive_libraries archive lzma z)
    add_link_options(-static)
else()
    set(archive_libraries archive lzma z bz2 zstd lz4 nettle acl)
    # Fully static, the first exception costs 2 ms, and CLI11 throws one for --help.
    add_link_options(-static-libstdc++ -static-libgcc)
    # This drops libarchive's xar writer, which nothing calls and which would need libxml2 and ICU.
    add_link_options(-Wl,--gc-sections)
endif()
maplint_dependency(archive)
foreach(library ${archive_libraries})
    find_library(STATIC_${library} lib${library}.a REQUIRED)
    target_link_libraries(deps::archive INTERFACE ${STATIC_${library}})
endforeach()
find_path(ARCHIVE_HEADERS archive.h REQUIRED)
target_include_directories(deps::archive INTERFACE ${ARCHIVE_HEADERS})
target_compile_definitions(deps::archive INTERFACE LIBARCHIVE_STATIC)
maplint_dependency(zlib ${STATIC_z})
