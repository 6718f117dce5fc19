# What is installed beside the program, and the Debian package. Of these files the program itself needs only the player,
# for Share: its art, samples, schemas, manual and translations are compiled into it.
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES mimica.desktop DESTINATION ${data}/applications)
install(FILES mimica.xml DESTINATION ${data}/mime/packages)
install(FILES ../../art/icons/mimica.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
set(page ${CMAKE_CURRENT_BINARY_DIR}/mimica.1.gz)
file(ARCHIVE_CREATE OUTPUT ${page} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/mimica.1 FORMAT raw COMPRESSION GZip
    COMPRESSION_LEVEL 9)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS mimica.1)
install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright DESTINATION ${data}/doc/mimica)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/mimica)
install(FILES ${PROJECT_BINARY_DIR}/web/player.html DESTINATION ${data}/mimica OPTIONAL)
# The studio opens a read-only file as a copy.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/projects DESTINATION ${data}/mimica
    FILE_PERMISSIONS OWNER_READ GROUP_READ WORLD_READ)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME mimica)
set(CPACK_PACKAGE_CONTACT "The Mimica developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio for making games and simulations by demonstration")
set(CPACK_PACKAGE_DESCRIPTION [[
Children and teachers program by showing what should happen: a rule is a
before picture and an after picture. Mimica has sliders, charts and
experiments for science lessons, cameras and film export, and a search that
tells whether a level can be won.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-open-sans, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, graphviz")
include(CPack)
