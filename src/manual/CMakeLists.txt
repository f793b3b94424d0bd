# The manual page, the shell completions and the page of games, written from the commands' own
# descriptions and the games' listings.
add_executable(write_manual)
cardsmith_sources(write_manual *.cpp)
cardsmith_optimise_less(write_manual)
set_target_properties(write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(write_manual PRIVATE cardsmith_commands)

set(man_page ${CMAKE_CURRENT_BINARY_DIR}/cardsmith.1)
set(bash ${CMAKE_CURRENT_BINARY_DIR}/cardsmith.bash)
set(zsh ${CMAKE_CURRENT_BINARY_DIR}/_cardsmith)
set(outputs ${man_page} ${bash} ${zsh} ${CMAKE_CURRENT_BINARY_DIR}/games.md)
add_custom_command(OUTPUT ${outputs} COMMAND write_manual ${outputs} DEPENDS write_manual VERBATIM)
add_custom_target(cardsmith_manual ALL DEPENDS ${outputs})

install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${bash} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME cardsmith)
# Debian's zsh searches the first under /usr, and every zsh the second under /usr/local.
install(FILES ${zsh} DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ${zsh} DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
