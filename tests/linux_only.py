"""The tests that are left out on other systems."""

# These need an X server, a pseudo-terminal, or to fork and limit processes.
FILES = [
    "desktop",
    "web",
    "saving/test_failures.py",
    "saving/test_kills.py",
    "saving/test_windows.py",
    "tools/census/test_census_process.py",
]
# These expect Unix's links, pipes, shell, file names or line ends.
NOT_ON_WINDOWS = {
    "test_only_a_real_file_is_opened",
    "test_the_install_command_fits_the_environment",
    "test_new_makes_the_id_from_the_folder",
    "test_a_bare_file_with_no_version_becomes_a_wheel_and_an_sdist",
    "test_an_editable_install_follows_the_folder",
    "test_a_write_keeps_links_and_permissions",
    "test_the_guide_leads_to_an_installed_pack_and_its_second_version",
    "test_windows_calls_a_closed_pipe_an_invalid_argument",
    "test_the_sheet_never_replaces_a_pack_or_a_folder",
    "test_a_mistake_is_one_line",
    "test_lines_are_answered_as_they_come_and_a_closed_pipe_ends_it_quietly",
}
